// JSON Schema passes over a keyword that it does not know, so a misspelt one checks nothing.
import { isObject } from '../util/json.ts';
import { isTypo, nearest } from '../util/text.ts';

/** The keywords that hold a schema or a list of them, and those that hold schemas by name. */
export const NESTING = [
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
  'contains',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
];
export const NAMING = ['properties', 'patternProperties', 'dependentSchemas', 'dependencies', '$defs', 'definitions'];
/** Notes that generators and editors add, which nobody takes for a check. */
export const NOTE = /^(x-.*|\$anchor|example|discriminator|markdownDescription)$/;

/** The keyword that an unknown one is a near miss of. */
export function meantKeyword(unknown: string, keywords: string[]): string | undefined {
  const near = NOTE.test(unknown) ? undefined : nearest(unknown, keywords);
  return near && isTypo(unknown, near) ? near : undefined;
}

/** The first near miss in a schema, or in a schema inside it. */
export function misspeltKeyword(schema: unknown, keywords: string[]): { keyword: string; meant: string } | undefined {
  for (const [keyword, value] of Object.entries(isObject(schema) ? schema : {})) {
    const meant = keywords.includes(keyword) ? undefined : meantKeyword(keyword, keywords);
    if (meant) return { keyword, meant };
    const named = NAMING.includes(keyword) && isObject(value) ? Object.values(value) : [];
    const inner = NESTING.includes(keyword) ? [value].flat() : named;
    const slip = inner.map((each) => misspeltKeyword(each, keywords)).find(Boolean);
    if (slip) return slip;
  }
  return undefined;
}
