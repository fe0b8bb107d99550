import { isObject, scalarText } from '../../util/json.ts';

/** Over HTTP, revision 2026-07-28 wants each argument marked `x-mcp-header` repeated in a header. */
export function mirroredHeaders(schema: unknown, value: unknown): Record<string, string> {
  if (!isObject(schema) || value === undefined || value === null) return {};
  const name = schema['x-mcp-header'];
  if (typeof name === 'string' && !isObject(value)) return { [`Mcp-Param-${name}`]: encode(scalarText(value)) };
  if (!isObject(schema.properties) || !isObject(value)) return {};
  return Object.assign(
    {},
    ...Object.entries(schema.properties).map(([key, inner]) => mirroredHeaders(inner, value[key])),
  );
}

function encode(text: string): string {
  const isPlain = /^[ -~]*$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}
