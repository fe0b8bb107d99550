// The sources of the files that src/util/on-demand.ts loads: some libraries, and a validator for each of our schemas.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { ROOT } from './root.mjs';

export const LIBRARIES = ['ignore', 'js-yaml', 'jsonc-parser', 'picomatch', 'smol-toml', 'unbash', 'yaml'];

/** Each file's CommonJS source, by its name. */
export function onDemandSources() {
  const libraries = LIBRARIES.map((name) => [name, `module.exports = require('${name}');`]);
  return new Map([...libraries, ...validators()]);
}

/** Compiling a schema at run time costs more than all the rest of a small run. */
function* validators() {
  const files = readdirSync(join(ROOT, 'schemas')).filter((file) => file.endsWith('.schema.json'));
  const schemas = files.sort().map((file) => [file, JSON.parse(readFileSync(join(ROOT, 'schemas', file), 'utf8'))]);
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    strictTypes: false,
    inlineRefs: false,
    code: { source: true },
  });
  ajv.addVocabulary(['errorMessage', 'repair']);
  for (const [file, schema] of schemas) ajv.addSchema(schema, file);
  const compile = (address) => standalone(ajv, ajv.getSchema(address));

  for (const [file, { type, allOf, definitions }] of schemas) {
    const name = file.replace('.schema.json', '');
    // A file of nothing but definitions is a set of schemas, of which a run needs few.
    const parts = type || allOf ? [] : Object.keys(definitions);
    for (const part of parts) yield [`${name}.${part}.schema`, compile(`${file}#/definitions/${part}`)];
    if (parts.length === 0) yield [`${name}.schema`, compile(file)];
  }
}
