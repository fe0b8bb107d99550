// What stands in for a secret wherever the gate makes up the input.

import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { tryJson } from '../util/json.ts';
import { isSecret } from '../util/secrets.ts';
import type { Environment } from './environment.ts';

export const PLACEHOLDER = 'plugin-gate-placeholder';
export const PLACEHOLDER_HOST = 'placeholder.invalid';

const SECRET_NAME =
  /(KEYS?|TOKEN|SECRET|PASS(WORD|WD|PHRASE)?|PWD|AUTH|CREDENTIALS?|COOKIE|SALT|(^|_)(PAT|PIN))(_\d+|_BASE|_ID)?$/i;
const WORD_OR_NUMBER = /^([a-z]{1,12}|[A-Z]{1,12}|[\d.]{1,8}(, ?[\d.]{1,8}){0,50})$/;
const TIME_ZONE = /^(Africa|America|Asia|Atlantic|Australia|Etc|Europe|Indian|Pacific)\/[\w/+-]{1,40}$/;
const LOCAL_PATH = /^(\.{1,2}\/|~\/|file:|sqlite:)/;

const SCHEMES: [RegExp, string][] = [
  [/REDIS/, 'redis'],
  [/MONGO/, 'mongodb'],
  [/MYSQL/, 'mysql'],
  [/DATABASE|POSTGRES|PG_|DB_/, 'postgresql'],
];

/** For a variable that has no value. One that is named as an address gets an address. */
export function placeholderNamed(name: string): string {
  if (!/(URL|URI|ENDPOINT|DSN|CONNECTION_STRING)$/.test(name)) return PLACEHOLDER;
  return `${SCHEMES.find(([pattern]) => pattern.test(name))?.[1] ?? 'https'}://${PLACEHOLDER_HOST}`;
}

export const namesSecret = (name: string): boolean => SECRET_NAME.test(name);

/** A switch, a word, a number or a path, which a server may need as it is, and which opens no door. */
export function isPlainSetting(name: string, value: string): boolean {
  if (/^(true|false|)$/i.test(value)) return true;
  if (namesSecret(name)) return false;
  return (
    [WORD_OR_NUMBER, TIME_ZONE, LOCAL_PATH].some((form) => form.test(value)) || (isAbsolute(value) && existsSync(value))
  );
}

export function withPlaceholders(variables: Environment): Environment {
  const entries = Object.entries(variables).map(([name, value]) => {
    const isKept = !isSecret(value) || isPlainSetting(name, value);
    return [name, isKept ? value : placeholderLike(value)];
  });
  return Object.fromEntries(entries);
}

/** Servers check the form of what they are given, so an address stays one, and a key keeps its vendor's prefix. */
function placeholderLike(value: string): string {
  const data = /^\s*[[{]/.test(value) ? tryJson(value) : undefined;
  if (data) return JSON.stringify(data, (_, item) => (typeof item === 'string' ? placeholderLike(item) : item));
  const [, scheme, login, port = ''] = /^([\w+.:-]{1,40}:\/\/)([^/\s]*@)?[^/:?#\s]*(:\d{1,5}\b)?/.exec(value) ?? [];
  if (scheme) return `${scheme}${login ? `user:${PLACEHOLDER}@` : ''}${PLACEHOLDER_HOST}${port}`;
  if (/^[\w.+-]+@[\w.-]+$/.test(value)) return `user@${PLACEHOLDER_HOST}`;
  const prefix = /^(sk-ant-|[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|hf_|ntn_)/.exec(value)?.[0] ?? '';
  return prefix + PLACEHOLDER;
}
