// What is wrong with one function's definition, and who minds.

import type { RuleId } from '../../../core/rules.ts';
import type { ToolDefinition } from '../../../core/tool.ts';
import type { Vendor } from '../../../plugin/settings.ts';
import { isObject, type JsonObject } from '../../../util/json.ts';
import { excerpt, listSome } from '../../../util/text.ts';
import { invalidKeywords, subschemas } from './schema.ts';

export interface Flaw {
  rule: RuleId;
  /** Reads on from the function's name. */
  what: string;
  fix: string;
  /** Whose APIs reject it. */
  vendors: Vendor[];
  /** `error`: whatever the plugin's hosts. `warning`: its host gets round it. */
  severity?: 'error' | 'warning';
}

export const VENDORS: Vendor[] = ['anthropic', 'openai'];
const LONGEST_NAME = { anthropic: 128, openai: 64 };
const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];

/** `prefixes` has what each vendor's host puts before the name. */
export function nameFlaws(name: string, prefixes: Partial<Record<Vendor, string>>): Flaw[] {
  const flaws: Flaw[] = [];
  const odd = [...new Set(name.match(/[^\w-]/gu))].map((character) => JSON.stringify(character));
  if (odd.length > 0 || name === '') {
    const what = name === '' ? 'has an empty name' : `has ${listSome(odd)} in its name`;
    flaws.push({ rule: 'definition.name', what, fix: 'name it with letters, digits, _ and - only', vendors: VENDORS });
  }
  const room = (vendor: Vendor) => LONGEST_NAME[vendor] - (prefixes[vendor]?.length ?? 0);
  const vendors = VENDORS.filter((vendor) => name.length > room(vendor));
  const [tightest] = vendors.toSorted((a, b) => room(a) - room(b));
  if (tightest) {
    const prefix = prefixes[tightest] ? ` after the host's prefix ${prefixes[tightest]}` : '';
    const what = `has a name of ${name.length} characters${prefix}`;
    const fix = `shorten the name${prefix && ', or that of its server,'} by ${name.length - room(tightest)}`;
    flaws.push({ rule: 'definition.name', what, fix, vendors });
  }
  return flaws;
}

export function shapeFlaws({ description, inputSchema, outputSchema, annotations }: ToolDefinition): Flaw[] {
  const forbidden = (what: string, fix: string): Flaw => ({
    rule: 'definition.invalid',
    what: `${what}, which MCP does not allow`,
    fix,
    vendors: [],
    severity: 'error',
  });
  const flaws: Flaw[] = [];
  if (typeof (description ?? '') !== 'string')
    flaws.push(forbidden('has a description that is not text', 'make it a string'));
  if (!isObject(outputSchema ?? {}))
    flaws.push(forbidden('has an outputSchema that is not an object', 'make it a JSON Schema, or leave it out'));
  const hints = annotations ?? {};
  if (!isObject(hints) || HINTS.some((hint) => typeof (hints[hint] ?? false) !== 'boolean'))
    flaws.push(forbidden('has annotations whose hints are not true or false', 'make each hint a boolean'));
  if (!isObject(inputSchema))
    return [
      ...flaws,
      forbidden('has no inputSchema object', 'give it { "type": "object", "properties": {} } at least'),
    ];

  const root = rootFlaw(inputSchema);
  if (inputSchema.type !== 'object' && root?.severity !== 'error')
    flaws.push(forbidden('has an inputSchema whose type is not "object"', 'set "type": "object" at its root'));
  else if (root) flaws.push(root);
  return [...flaws, ...innerFlaws(inputSchema)];
}

function rootFlaw(schema: JsonObject): Flaw | undefined {
  const rule = 'definition.root';
  const fix = 'make the root one object with properties, and move the choice into a property';
  const among = (keywords: string[]) => keywords.find((keyword) => schema[keyword] !== undefined);
  const [choice, other] = [among(['anyOf', 'oneOf', 'allOf']), among(['enum', 'not'])];
  const what = `has ${choice ?? other} at the root of its inputSchema`;
  if (choice) return { rule, what, fix, vendors: VENDORS, severity: 'error' };
  if (other) return { rule, what, fix, vendors: ['openai'] };
  // With additionalProperties, it says what it takes. That is also how MCP writes a function with no arguments.
  if (among(['properties', 'additionalProperties', '$ref'])) return undefined;
  return { rule, what: 'has an inputSchema with no properties', fix: 'add "properties": {}', vendors: ['openai'] };
}

function innerFlaws(root: JsonObject): Flaw[] {
  const flaws: Flaw[] = [];
  const some = (texts: string[]) =>
    listSome(
      texts.map((text) => excerpt(text, 120)),
      3,
    );
  const keys = Object.keys(isObject(root.properties) ? root.properties : {}).filter(
    (key) => !/^[\w.-]{1,64}$/.test(key),
  );
  if (keys.length > 0) {
    flaws.push({
      rule: 'definition.property',
      what: `has a property named ${some(keys.map((key) => JSON.stringify(key)))}`,
      fix: 'name properties with 1 to 64 letters, digits, _, . and -',
      vendors: ['anthropic'],
    });
  }
  const all = subschemas(root);
  const bare = all
    .slice(1)
    .filter(({ schema }) => [schema.type].flat().includes('array') && schema.items === undefined);
  if (bare.length > 0) {
    flaws.push({
      rule: 'definition.items',
      what: `has an array with no items at ${some(bare.map(({ path }) => path))}`,
      fix: 'add items, with the schema of one element',
      vendors: ['openai'],
    });
  }
  const invalid = all.flatMap(invalidKeywords).filter(({ path }) => path !== 'inputSchema.type');
  for (const wanted of new Set(invalid.map((each) => each.wanted))) {
    const paths = invalid.filter((each) => each.wanted === wanted).map(({ path }) => path);
    flaws.push({
      rule: 'definition.keyword',
      what: `is not valid JSON Schema 2020-12 at ${some(paths)}`,
      fix: `write it as ${wanted}`,
      vendors: ['anthropic'],
    });
  }
  return flaws;
}
