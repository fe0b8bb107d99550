// Examples from the OpenAPI files of a plugin.
import { basename } from 'node:path';
import { sample } from 'openapi-sampler';
import type { Plugin } from '../../plugin/plugin.ts';
import { orUndefined } from '../../util/errors.ts';
import { readIfExists } from '../../util/files.ts';
import { isObject, type JsonObject, objectOf, tryJson } from '../../util/json.ts';
import { libraries } from '../../util/on-demand.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import type { Response } from '../services/http/exchange.ts';

const MAY_DESCRIBE = /(api|swagger|spec|oas).{0,200}\.(json|ya?ml)$/i;
const NAMES_VERSION = /["']?\b(openapi|swagger)["']?\s*:\s*["']?[23]\./;
const MOST_FILES = 50;

interface Operation {
  method: string;
  /** Fits the end of a path, since an API may lie below any other. */
  pattern: RegExp;
  responses: JsonObject;
  document: JsonObject;
}

export class ApiDescriptions {
  readonly #plugin: Plugin;
  #operations: Operation[] | undefined;

  constructor(plugin: Plugin) {
    this.#plugin = plugin;
  }

  /** Undefined where no file says what a success looks like. */
  findExample(method: string, { pathname }: URL): Response | undefined {
    this.#operations ??= this.#read();
    const operation = this.#operations.find((each) => each.method === method && each.pattern.test(pathname));
    // A file may refer to parts that it does not have.
    return operation && orUndefined(() => makeExample(operation));
  }

  /** Those with the most fixed text in their paths come first, so that /users/me wins over /users/{id}. */
  #read(): Operation[] {
    const files = this.#plugin.files.filter((file) => MAY_DESCRIBE.test(basename(file))).slice(0, MOST_FILES);
    const countFixed = ({ pattern }: Operation) => pattern.source.replaceAll('[^/]+', '').length;
    return files.flatMap(readOperations).sort((a, b) => countFixed(b) - countFixed(a));
  }
}

function readOperations(file: string): Operation[] {
  const text = readIfExists(file) ?? '';
  if (!NAMES_VERSION.test(text)) return [];
  const document = objectOf(tryJson(text) ?? orUndefined(() => libraries.jsYaml().load(text)));
  return Object.entries(objectOf(document.paths)).flatMap(([path, item]) => {
    const steps = path.replace(/\/$/, '').split('/');
    const source = steps.map((step) => (step.includes('{') ? '[^/]+' : escapeRegExp(step))).join('/');
    // A path with no fixed step would fit the end of every other.
    const pattern = new RegExp(`${/\w/.test(source) ? '' : '^'}${source}/?$`);
    return Object.entries(objectOf(item)).map(([method, operation]) => {
      return { method: method.toUpperCase(), pattern, responses: objectOf(objectOf(operation).responses), document };
    });
  });
}

function makeExample({ responses, document }: Operation): Response | undefined {
  const code = Object.keys(responses).find((each) => each.startsWith('2'));
  if (code === '204') return { status: 204 };
  const response = follow(responses[code ?? ''], document);
  // Swagger 2 has the schema on the response itself.
  const media = Object.entries(objectOf(response.content)).find(([type]) => type.includes('json'))?.[1] ?? response;
  const { example, examples, schema } = objectOf(media);
  const written = example ?? follow(Object.values(objectOf(examples))[0], document).value;
  const made =
    written ?? (isObject(schema) ? sample(schema, { skipWriteOnly: true, quiet: true }, document) : undefined);
  const json = typeof made === 'string' ? tryJson(made) : made;
  // An empty example says less than the code itself does.
  if (typeof json !== 'object' || json === null || Object.keys(json).length === 0) return undefined;
  return { status: Number(code) || 200, headers: { 'content-type': 'application/json' }, text: JSON.stringify(json) };
}

/** The object itself, or the one that it refers to. */
function follow(value: unknown, document: JsonObject): JsonObject {
  const { $ref } = objectOf(value);
  if (typeof $ref !== 'string') return objectOf(value);
  const steps = $ref.split('/').slice(1);
  return steps.reduce((part, step) => objectOf(part[step]), document);
}
