import { PLACEHOLDER } from '../../system/placeholders.ts';
import { mapStrings } from '../../util/json.ts';
import { memoised } from '../../util/memo.ts';
import { escapeRegExp, redact } from '../../util/secrets.ts';
import type { Sent } from './exchange.ts';

/** The folders and addresses of this run, by the name that stands for each in a cassette. */
export type RunPaths = Record<string, string>;

/** To and from the form that a cassette holds: no secret, and nothing that is true only on this machine. */
export class Portable {
  readonly paths: RunPaths;
  readonly #names = new Map<string, string>();
  readonly #pattern: RegExp;
  /** Through JSON, as the stored one went. */
  readonly sent = memoised((sent: Sent): Sent => JSON.parse(JSON.stringify(this.to(sent))));

  constructor(paths: RunPaths) {
    this.paths = paths;
    for (const [name, path] of Object.entries(paths).reverse()) {
      // The first name for a folder wins, and the root of a disk would match everything.
      if (path.length > 3) this.#names.set(path, name).set(JSON.stringify(path).slice(1, -1), name);
    }
    const longestFirst = [...this.#names.keys()].sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(`(?:${longestFirst.map(escapeRegExp).join('|') || '$^'})(?![\\w-])`, 'g');
  }

  to<T>(value: T): T {
    // A replay may have a placeholder where the cassette had the secret.
    return mapStrings(value, (text) =>
      redact(text)
        .replaceAll(PLACEHOLDER, '***')
        .replace(this.#pattern, (path) => `<${this.#names.get(path) ?? ''}>`),
    );
  }

  from<T>(value: T): T {
    const { paths } = this;
    const pathOf = (whole: string, name: string) => (Object.hasOwn(paths, name) ? (paths[name] ?? whole) : whole);
    return mapStrings(value, (text) => (text.includes('<') ? text.replace(/<([^<>]+)>/g, pathOf) : text));
  }
}
