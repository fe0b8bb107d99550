// Writes the files that src/support/on-demand.ts loads: some libraries, and a validator for each of our schemas.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

export const LIBRARIES = ['ignore', 'js-yaml', 'jsonc-parser', 'picomatch', 'smol-toml', 'undici', 'yaml'];
export const FOLDER = `${root}src/generated/on-demand`;

function write(name, contents) {
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    minify: true,
    // It goes by the names of its classes.
    keepNames: name === 'undici',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    write: false,
  }).outputFiles;
  writeFileSync(`${FOLDER}/${name}.cjs`, text);
}

/** Compiling a schema at run time costs more than all the rest of a small run. */
function validatorCode(address, schemas) {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    strictTypes: false,
    inlineRefs: false,
    code: { source: true },
  });
  ajv.addVocabulary(['errorMessage', 'repair']);
  for (const [key, schema] of schemas) ajv.addSchema(schema, key);
  return standalone(ajv, ajv.getSchema(address));
}

function writeValidators(schemas) {
  for (const [file, { type, allOf, definitions }] of schemas) {
    const name = file.replace('.schema.json', '');
    // A file of nothing but definitions is a set of schemas, of which a run needs few.
    const parts = type || allOf ? [] : Object.keys(definitions);
    for (const part of parts) write(`${name}.${part}.schema`, validatorCode(`${file}#/definitions/${part}`, schemas));
    if (parts.length === 0) write(`${name}.schema`, validatorCode(file, schemas));
  }
}

/** It takes seconds, so it is done only when something that goes into it has changed. */
export function writeOnDemand() {
  const read = (file) => readFileSync(`${root}${file}`, 'utf8');
  const files = readdirSync(`${root}schemas`).filter((file) => file.endsWith('.schema.json'));
  const schemas = files.map((file) => [file, JSON.parse(read(`schemas/${file}`))]);
  const inputs = hash('sha256', JSON.stringify([schemas, read('package-lock.json'), read('scripts/on-demand.mjs')]));
  const stamp = `${FOLDER}.stamp`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;

  for (const path of [stamp, FOLDER]) rmSync(path, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const name of LIBRARIES) write(name, `module.exports = require('${name}');`);
  // @actions/core imports this HTTP client for one function that we never call, and it is slow to load.
  const lazy = "module.exports = new Proxy({}, { get: (_, name) => require('./undici.cjs')[name] });\n";
  writeFileSync(`${FOLDER}/undici.lazy.cjs`, lazy);
  writeValidators(schemas);
  writeFileSync(stamp, inputs);
}
