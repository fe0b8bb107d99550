// JSON is shown field by field, so that a command or a file's content reads, and is found, as it was written.

export type Field = [name: string, value: string];

/** Parsing rounds a number of this length, and then the text itself is shown. */
const LONG_NUMBER = /[:,[]\s*-?[\d.]{16}/;
const DEEPEST = 8;

/** Undefined for a text that is not a JSON object or list with something in it. */
export function fieldsOf(text: string): Field[] | undefined {
  const value = /^\s*[[{]/.test(text) ? parse(text) : undefined;
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return undefined;
  if (Array.isArray(value) && !text.includes('\\')) return undefined;
  return partsOf(value, '', 0);
}

function parse(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return LONG_NUMBER.test(text) && isRounded(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** The pattern also finds digits inside a text, which parsing leaves alone. */
function isRounded(value: unknown): boolean {
  if (typeof value === 'number') return String(value).length > 15;
  return typeof value === 'object' && value !== null && Object.values(value).some(isRounded);
}

function partsOf(data: object, path: string, depth: number): Field[] {
  return Object.entries(data).flatMap(([key, value]): Field[] => {
    const name = nameOf(path, key, Array.isArray(data));
    if (typeof value === 'string') return [[name, value || '""']];
    const json = JSON.stringify(value, null, 2);
    // What is nested stays JSON, unless that would hide a text behind escapes.
    return json.includes('\\') && depth < DEEPEST ? partsOf(value, name, depth + 1) : [[name, json]];
  });
}

function nameOf(path: string, key: string, isInList: boolean): string {
  if (isInList) return `${path}[${key}]`;
  return path ? `${path}.${key}` : key;
}

/** The text as it is shown, on one line or many. */
export function readable(text: string): string {
  const fields = fieldsOf(text);
  return fields ? fields.map(([name, value]) => `${name}: ${value}`).join(' · ') : text;
}
