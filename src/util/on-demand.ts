// Synchronous code cannot wait for a chunk, so what it rarely needs lies in files of their own: see scripts/on-demand.mjs.
import { createRequire } from 'node:module';
import type { ErrorObject } from 'ajv';
import { getOrMake } from './memo.ts';

/** Where those files are. The build puts in `.`, and vitest.config.js the built folder for tests that import the source. */
declare const ON_DEMAND_FOLDER: string;

const load = createRequire(import.meta.filename);

const loaded = new Map<string, unknown>();

const onDemand =
  <Module>(name: string) =>
  (): Module =>
    getOrMake(loaded, name, () => load(`${ON_DEMAND_FOLDER}/${name}.cjs`)) as Module;

export const libraries = {
  ignore: onDemand<typeof import('ignore')>('ignore'),
  jsYaml: onDemand<typeof import('js-yaml')>('js-yaml'),
  jsonc: onDemand<typeof import('jsonc-parser')>('jsonc-parser'),
  picomatch: onDemand<typeof import('picomatch')>('picomatch'),
  toml: onDemand<typeof import('smol-toml')>('smol-toml'),
  unbash: onDemand<typeof import('unbash')>('unbash'),
  yaml: onDemand<typeof import('yaml')>('yaml'),
};

export type Validator = ((data: unknown) => boolean) & { errors?: ErrorObject[] | null };

/** The compiled form of schemas/NAME.schema.json, or with NAME.PART of one of its definitions. */
export function validatorOf(name: string): Validator {
  const compiled = onDemand<Validator>(`${name}.schema`);
  const validator: Validator = (data) => {
    const valid = compiled()(data);
    validator.errors = compiled().errors;
    return valid;
  };
  return validator;
}
