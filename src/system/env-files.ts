// The `.env` files that git does not track. They hold the user's own keys, which code may load and then print.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { readText } from '../source/text.ts';
import { isFile, upFrom } from '../util/files.ts';
import { isStockWord } from '../util/secret-forms.ts';
import { isSecret, keepSecret } from '../util/secrets.ts';
import type { Environment } from './environment.ts';
import { isTracked, textsInTrackedFiles } from './git.ts';
import { isPlainSetting, namesSecret, withPlaceholders } from './placeholders.ts';

const NAME = /^(\.env([.-].+)?|.+\.env|\.envrc|\.dev\.vars)$/;
const TEMPLATE = /example|sample|template|\.([cm]?[jt]s|md)$/;
const INSTALLED = new Set(['.git', 'node_modules', '__pycache__', '.venv', 'site-packages']);

/** By a file's path, the text to give in its place. */
export type Replacements = Map<string, string>;

const byFolder = new Map<string, Replacements>();

/** Makes secrets of the values of such files in or above a folder. Gives those files, with placeholders for the values. */
export function secretEnvFiles(dir: string): Replacements {
  const known = byFolder.get(dir);
  if (known) return known;
  const above = upFrom(dirname(dir)).map((folder) => join(folder, '.env'));
  const files = [...findEnvFiles(dir), ...above].filter((file) => isFile(file) && !isTracked(file));
  const replacements: Replacements = new Map();
  for (const file of files) {
    // The dotenv libraries take a lone CR as a line's end too.
    const variables = parseEnv(readText(file, [])?.text.replace(/\r\n?/g, '\n') ?? '') as Environment;
    for (const value of secretsAmong(variables, dirname(file))) keepSecret(value);
    if (Object.values(variables).some(isSecret)) replacements.set(file, envText(withPlaceholders(variables)));
  }
  byFolder.set(dir, replacements);
  return replacements;
}

/** For a copy of the user's files. `placeOf` gives where a file is in it, if anywhere. */
export function replaceEnvFiles(dir: string, placeOf: (file: string) => string | undefined): void {
  for (const [file, text] of secretEnvFiles(dir)) {
    const copy = placeOf(file);
    if (copy === undefined || !isFile(copy)) continue;
    // It may be a link to the user's own.
    rmSync(copy);
    writeFileSync(copy, text);
  }
}

function findEnvFiles(dir: string): string[] {
  try {
    return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
      const { name } = entry;
      if (entry.isDirectory()) return INSTALLED.has(name) ? [] : findEnvFiles(join(dir, name));
      return NAME.test(name) && !TEMPLATE.test(name) ? [join(dir, name)] : [];
    });
  } catch {
    // What the gate cannot read, the plugin cannot either.
    return [];
  }
}

/** A value that the committed files hold too, such as a model's name, is public unless its name says otherwise. */
function secretsAmong(variables: Environment, dir: string): string[] {
  const candidates = Object.entries(variables).filter(
    ([name, value]) => !isPlainSetting(name, value) && !isStockWord(value),
  );
  const mayBePublic = candidates.filter(([name, value]) => !namesSecret(name) && !/[@?\n]/.test(value));
  const committed = textsInTrackedFiles(
    dir,
    mayBePublic.map(([, value]) => value),
  );
  return candidates.map(([, value]) => value).filter((value) => !committed.has(value));
}

function envText(variables: Environment): string {
  const quoted = (value: string) => {
    if (/^[\w./:@~-]*$/.test(value)) return value;
    // Not every loader takes an escaped quote.
    return /['\n]/.test(value) ? JSON.stringify(value) : `'${value}'`;
  };
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${quoted(value)}\n`)
    .join('');
}
