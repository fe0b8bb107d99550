import { mkdirSync } from 'node:fs';
import type { Launch } from '../plugin/server.ts';
import { belongsToRunner, childEnvironment, type Environment } from '../system/environment.ts';
import { placeholderNamed } from '../system/placeholders.ts';
import type { Runnable } from '../toolchain/language.ts';
import { isInside } from '../util/files.ts';
import { keepSecret } from '../util/secrets.ts';

const REFERENCE = /\$\$\{|\$\{([A-Za-z_][\w.]*)(?::-([^}]{0,2000}))?\}/g;
/** Every server has these, with values of its own. */
const ALWAYS_SET = ['HOME', 'TMPDIR', 'PATH'];

type Resolved = Pick<Runnable, 'command' | 'args' | 'env' | 'cwd'>;

export interface Variables {
  /** The named variables that have a value. From here on, no report shows those values. */
  given: Environment;
  /** What the drill sets. These win over all others, a server's own `env` included. */
  overrides: Environment;
  unset: string[];
  refused: string[];
}

export function readVariables(names: readonly string[], overrides: Environment): Variables {
  const variables: Variables = { given: {}, overrides, unset: [], refused: [] };
  for (const name of names.filter((each) => !ALWAYS_SET.includes(each) && !(each in overrides))) {
    // A workflow from a fork gets its secrets as empty strings.
    const value = process.env[name] || undefined;
    if (belongsToRunner(name)) variables.refused.push(name);
    else if (value === undefined) variables.unset.push(name);
    else variables.given[name] = value;
  }
  Object.values(variables.given).forEach(keepSecret);
  return variables;
}

/** Those in which `${NAME}` is expanded. */
export function textsOf(launch: Launch): string[] {
  if (launch.kind === 'remote') return [launch.url, ...Object.values(launch.headers)];
  return [...launch.args, ...Object.values(launch.env), ...(launch.kind === 'command' ? [launch.command] : [])];
}

/** The variables that a launch refers to, with no default, and that `known` lacks. */
export function missingVariables(launch: Launch, known: Environment): string[] {
  const references = textsOf(launch).flatMap((text) => [...text.matchAll(REFERENCE)]);
  const names = references.flatMap(([, name, fallback]) => (name && fallback === undefined ? name : []));
  return [...new Set(names)].filter((name) => !ALWAYS_SET.includes(name) && known[name] === undefined);
}

/** Expands `${NAME}` and `${NAME:-default}`, once. `$${` gives a plain `${`. */
export function expand(text: string, known: Environment): string {
  return text.replace(REFERENCE, (_, name?: string, fallback?: string) =>
    name ? (known[name] ?? fallback ?? placeholderNamed(name)) : '${',
  );
}

export function expandAll(texts: Environment, known: Environment): Environment {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, expand(text, known)]));
}

/** What to start for a server or a service that has this home, with every variable filled in. */
export function resolveLaunch(launch: Runnable, home: string, variables: Environment): Resolved {
  const known = { ...childEnvironment(home, launch.path), ...variables };
  const cwd = launch.startsIn === undefined ? launch.cwd : expand(launch.startsIn, known);
  // A folder of its data that it is to start in does not exist in a new home.
  if (isInside(home, cwd)) mkdirSync(cwd, { recursive: true });
  const args = launch.args.map((arg) => expand(arg, known));
  return { command: expand(launch.command, known), args, env: { ...known, ...expandAll(launch.env, known) }, cwd };
}
