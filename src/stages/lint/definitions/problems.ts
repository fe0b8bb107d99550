// What is wrong with one function's definition, and who minds.

import type { Problem } from '../../../core/problem.ts';
import type { ToolDefinition } from '../../../core/tool.ts';
import type { Vendor } from '../../../plugin/settings.ts';
import { isObject, type JsonObject } from '../../../util/json.ts';
import { excerpt, listSome } from '../../../util/text.ts';
import { invalidKeywords, subschemas } from './schema.ts';
import { problemOf, rejectedBy, type Subject, VENDORS } from './subject.ts';

const LONGEST_NAME = { anthropic: 128, openai: 64 };
const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];

/** `prefixes` has what each vendor's host puts before the name. */
export function nameProblems(subject: Subject, name: string, prefixes: Partial<Record<Vendor, string>>): Problem[] {
  const problems: Problem[] = [];
  const odd = [...new Set(name.match(/[^\w-]/gu))].map((character) => JSON.stringify(character));
  if (odd.length > 0 || name === '') {
    const what = name === '' ? 'has an empty name' : `has ${listSome(odd)} in its name`;
    const fix = 'name it with letters, digits, _ and - only';
    const problem = problemOf(subject, 'definition.name', what, fix);
    problems.push(rejectedBy(VENDORS, subject, problem, name === '' ? undefined : 'name-characters'));
  }
  const room = (vendor: Vendor) => LONGEST_NAME[vendor] - (prefixes[vendor]?.length ?? 0);
  const vendors = VENDORS.filter((vendor) => name.length > room(vendor));
  const [tightest] = vendors.toSorted((a, b) => room(a) - room(b));
  if (tightest) {
    const prefix = prefixes[tightest] ? ` after the host's prefix ${prefixes[tightest]}` : '';
    const what = `has a name of ${name.length} characters${prefix}`;
    const fix = `shorten the name${prefix && ', or that of its server,'} by ${name.length - room(tightest)}`;
    problems.push(rejectedBy(vendors, subject, problemOf(subject, 'definition.name', what, fix)));
  }
  return problems;
}

export function shapeProblems(subject: Subject, definition: ToolDefinition): Problem[] {
  const { description, inputSchema, outputSchema, annotations } = definition;
  const problems: Problem[] = [];
  if (description !== undefined && typeof description !== 'string')
    problems.push(forbidden(subject, 'has a description that is not text', 'make it a string'));
  if (outputSchema !== undefined && !isObject(outputSchema))
    problems.push(
      forbidden(subject, 'has an outputSchema that is not an object', 'make it a JSON Schema, or leave it out'),
    );
  const hints = annotations === undefined ? {} : annotations;
  if (!isObject(hints) || HINTS.some((hint) => hint in hints && typeof hints[hint] !== 'boolean'))
    problems.push(forbidden(subject, 'has annotations whose hints are not true or false', 'make each hint a boolean'));
  if (!isObject(inputSchema)) {
    const fix = 'give it { "type": "object", "properties": {} } at least';
    return [...problems, forbidden(subject, 'has no inputSchema object', fix)];
  }
  return [...problems, ...rootProblems(subject, inputSchema), ...innerProblems(subject, inputSchema)];
}

function forbidden(subject: Subject, what: string, fix: string): Problem {
  return { ...problemOf(subject, 'definition.invalid', `${what}, which MCP does not allow`, fix), severity: 'error' };
}

function rootProblems(subject: Subject, schema: JsonObject): Problem[] {
  const rule = 'definition.root';
  const among = (keywords: string[]) => keywords.find((keyword) => schema[keyword] !== undefined);
  const notPlain = (keyword: string) => {
    const fix = 'make the root one object with properties, and move the choice into a property';
    return problemOf(subject, rule, `has ${keyword} at the root of its inputSchema`, fix);
  };
  const choice = among(['anyOf', 'oneOf', 'allOf']);
  if (choice) {
    // With no host of its own it is sure to meet one of the APIs, and with no type an MCP client refuses it first.
    const canBeRepaired = subject.routes.length > 0 && schema.type === 'object';
    if (canBeRepaired) return [rejectedBy(VENDORS, subject, notPlain(choice), 'root-choice')];
    return [{ ...rejectedBy(VENDORS, subject, notPlain(choice)), severity: 'error' }];
  }
  if (schema.type !== 'object')
    return [forbidden(subject, 'has an inputSchema whose type is not "object"', 'set "type": "object" at its root')];
  const other = among(['enum', 'not']);
  if (other) return [rejectedBy(['openai'], subject, notPlain(other))];
  // With additionalProperties, it says what it takes. That is also how MCP writes a function with no arguments.
  if (among(['properties', 'additionalProperties', '$ref'])) return [];
  const empty = problemOf(subject, rule, 'has an inputSchema with no properties', 'add "properties": {}');
  return [rejectedBy(['openai'], subject, empty, 'no-properties')];
}

function innerProblems(subject: Subject, root: JsonObject): Problem[] {
  const problems: Problem[] = [];
  const some = (texts: string[]) =>
    listSome(
      texts.map((text) => excerpt(text, 120)),
      3,
    );
  const keys = Object.keys(isObject(root.properties) ? root.properties : {}).filter(
    (key) => !/^[\w.-]{1,64}$/.test(key),
  );
  if (keys.length > 0) {
    const what = `has a property named ${some(keys.map((key) => JSON.stringify(key)))}`;
    const fix = 'name properties with 1 to 64 letters, digits, _, . and -';
    problems.push(rejectedBy(['anthropic'], subject, problemOf(subject, 'definition.property', what, fix)));
  }
  const all = subschemas(root);
  const bare = all
    .slice(1)
    .filter(({ schema }) => [schema.type].flat().includes('array') && schema.items === undefined);
  if (bare.length > 0) {
    const what = `has an array with no items at ${some(bare.map(({ path }) => path))}`;
    const fix = 'add items, with the schema of one element';
    problems.push(rejectedBy(['openai'], subject, problemOf(subject, 'definition.items', what, fix), 'no-items'));
  }
  const invalid = all.flatMap(invalidKeywords).filter(({ path }) => path !== 'inputSchema.type');
  for (const wanted of new Set(invalid.map((each) => each.wanted))) {
    const paths = invalid.filter((each) => each.wanted === wanted).map(({ path }) => path);
    const what = `is not valid JSON Schema 2020-12 at ${some(paths)}`;
    const fix = `write it as ${wanted}`;
    problems.push(rejectedBy(['anthropic'], subject, problemOf(subject, 'definition.keyword', what, fix)));
  }
  return problems;
}
