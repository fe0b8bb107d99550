// Writes the files that src/support/on-demand.ts loads: some libraries, and a validator for each of our schemas.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

export const LIBRARIES = ['ignore', 'jsonc-parser', 'picomatch', 'smol-toml', 'yaml'];
export const FOLDER = `${root}src/generated/on-demand`;

function write(name, contents) {
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    write: false,
  }).outputFiles;
  // Tests that are running may read the file at any moment.
  writeFileSync(`${FOLDER}/.next`, text);
  renameSync(`${FOLDER}/.next`, `${FOLDER}/${name}.cjs`);
}

/** Compiling a schema at run time costs more than all the rest of a small run. */
function validatorCode(file, schemas) {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    strictTypes: false,
    inlineRefs: false,
    code: { source: true },
  });
  ajv.addVocabulary(['errorMessage', 'repair']);
  for (const [key, schema] of schemas) ajv.addSchema(schema, key);
  return standalone(ajv, ajv.getSchema(file));
}

export function writeOnDemand() {
  mkdirSync(FOLDER, { recursive: true });
  for (const name of LIBRARIES) write(name, `module.exports = require('${name}');`);
  const files = readdirSync(`${root}schemas`).filter((file) => file.endsWith('.schema.json'));
  const schemas = files.map((file) => [file, JSON.parse(readFileSync(`${root}schemas/${file}`, 'utf8'))]);
  for (const file of files) write(file.replace('.json', ''), validatorCode(file, schemas));
}
