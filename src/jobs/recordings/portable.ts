import { PLACEHOLDER } from '../../servers/variables.ts';
import { mapStrings } from '../../support/json.ts';
import { escapeRegExp, redact } from '../../support/secrets.ts';

/** The folders and addresses of this run, by the name that stands for each in a recording. */
export type RunPaths = Record<string, string>;

/** As a recording holds it: no secret, and nothing that is true only on this machine. */
export function toPortable<T>(value: T, paths: RunPaths): T {
  const names = new Map<string, string>();
  for (const [name, path] of Object.entries(paths).reverse()) {
    // The first name for a folder wins, and the root of a disk would match everything.
    if (path.length > 3) names.set(path, name).set(JSON.stringify(path).slice(1, -1), name);
  }
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?:${longestFirst.map(escapeRegExp).join('|') || '$^'})(?![\\w-])`, 'g');
  // A replay may have a placeholder where the recording had the secret.
  return mapStrings(value, (text) =>
    redact(text)
      .replaceAll(PLACEHOLDER, '***')
      .replace(pattern, (path) => `<${names.get(path) ?? ''}>`),
  );
}

export function fromPortable<T>(value: T, paths: RunPaths): T {
  return mapStrings(value, (text) =>
    text.replace(/<([^<>]+)>/g, (whole, name: string) => (Object.hasOwn(paths, name) ? (paths[name] ?? whole) : whole)),
  );
}
