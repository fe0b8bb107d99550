import { asText, isObject } from '../../util/json.ts';

/** What `contains` and `not_contains` look through: an answer's text, and its structured content beside that. */
export function searchedText(text: string, output: unknown): string {
  const data = unwrapped(text, output);
  if (data === text || data === undefined) return text;
  // As JSON for the names and numbers, and each string by itself since JSON escapes quotes and line ends.
  return [text, asText(data), ...stringsIn(data)].join('\n');
}

/** SDKs put a plain value under one key, such as `result`, which is no word of the answer. */
function unwrapped(text: string, output: unknown): unknown {
  const [only, ...others] = isObject(output) ? Object.entries(output) : [];
  if (!only || others.length > 0) return output;
  const [key, value] = only;
  return key === 'result' || value === text ? value : output;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
