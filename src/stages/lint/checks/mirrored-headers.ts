// `x-mcp-header` marks an argument that a client repeats in an HTTP header. A client drops a function that misuses it.
import type { Problem } from '../../../core/problem.ts';
import { defineRules, error } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import { functionPlacer } from '../../../plugin/listed-places.ts';
import { isObject, type JsonObject } from '../../../util/json.ts';
import { excerpt } from '../../../util/text.ts';
import { subschemas } from '../definitions/schema.ts';

export const rules = defineRules('lint', {
  'definition.header': error(
    'An `x-mcp-header` is not valid, so HTTP clients drop the function. A warning for a stdio server.',
  ),
});

const MARK = 'x-mcp-header';
/** A token of RFC 9110. */
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const TYPES: unknown[] = ['string', 'integer', 'boolean'];

export const check: Check = ({ plugin, functions }) => {
  const placeOf = functionPlacer(plugin);
  return functions.flatMap(({ name, server, definition }): Problem[] => {
    const misuse = firstMisuse(definition.inputSchema);
    if (!misuse) return [];
    const isRemote = plugin.servers.some(({ id, launch }) => id === server && launch.kind === 'remote');
    const where = `${excerpt(name, 160)} has an ${MARK} at ${excerpt(misuse.path, 120)}`;
    return [
      {
        rule: 'definition.header',
        at: placeOf(name),
        subject: excerpt(name, 160),
        severity: isRemote ? 'error' : 'warning',
        message: `${where} ${misuse.what}, so clients drop the function over HTTP`,
        fix: misuse.fix,
      },
    ];
  });
};

function firstMisuse(root: unknown): { path: string; what: string; fix: string } | undefined {
  const marked = subschemas(root).filter(({ schema }) => MARK in schema);
  const allowed = marked.length > 0 ? propertiesOf(root) : [];
  const seen = new Set<string>();
  for (const { path, schema } of marked) {
    const header = schema[MARK];
    if (!allowed.includes(schema))
      return {
        path,
        what: 'that is not on a plain property',
        fix: 'move it to a property that is not inside an array, a choice or a $ref, or remove it',
      };
    if (typeof header !== 'string' || !HEADER_NAME.test(header))
      return { path, what: 'that is not a valid header name', fix: 'name it with letters, digits and -' };
    if (!TYPES.includes(schema.type))
      return {
        path,
        what: 'whose type cannot be a header',
        fix: 'give the property one type: string, integer or boolean',
      };
    if (seen.has(header.toLowerCase()))
      return {
        path,
        what: 'whose name is taken',
        fix: 'give each header a different name; upper and lower case count as the same',
      };
    seen.add(header.toLowerCase());
  }
  return undefined;
}

/** The schemas that a chain of `properties` leads to. */
function propertiesOf(schema: unknown): JsonObject[] {
  if (!isObject(schema) || !isObject(schema.properties)) return [];
  const own = Object.values(schema.properties).filter(isObject);
  return [...own, ...own.flatMap(propertiesOf)];
}
