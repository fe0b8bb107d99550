// Mends a shape from the error that it caused, above all from zod's and pydantic's, since a validator reads an answer without showing what it wants.
import { isObject, listOf, tryJson } from '../../util/json.ts';
import { addRead, findKind, type Kind, listShapes, makeValue, type Path, reach, type Shape } from './shape.ts';

interface Complaint {
  /** From the part that was validated, which need not be the whole answer. */
  path: Path;
  kind?: Kind;
  constant?: Shape['constant'];
  isMissing?: boolean;
}

/** By the word that either validator has for what it expects. */
const KINDS: [pattern: RegExp, kind: Kind][] = [
  [/^(date|time|isoformat)/, 'date'],
  [/^url/, 'url'],
  [/^string/, 'text'],
  [/^(number|int|float|decimal)/, 'number'],
  [/^bool/, 'boolean'],
  [/^(array|list|tuple|set)/, 'list'],
  [/^(object|record|dict|model|dataclass)/, 'object'],
  [/^(null|none)/, 'null'],
];
const PYDANTIC = /^(?:(\S{1,300})|\d+ validation errors? for \S+)\n {2}(.{1,500}?) \[type=(\w+)/gm;
const GO_WANTS_LIST = /cannot unmarshal object into Go value of type \[\]/;
/** The reads of code that first copies an answer are not seen, so the usual names of a list are tried. */
const LACKS_LIST =
  /"path": \[\],\s+"message": "[\w :]{0,30}array, received undefined|undefined \(reading '(map|filter|forEach)'\)/;
const USUAL_LISTS = ['results', 'items', 'data'];
const FLAT_ZOD =
  /(?<![\w.])([\w.]{1,200}): (?:Required|(?:Invalid input: e|E)xpected (\w+), received (\w+)|Invalid (?:option: expected one of|input: expected|enum value\. Expected) ["']([^"']{0,200}))/g;
const DEEPEST_PART = 3;

const toKind = (word: unknown): Kind | undefined => KINDS.find(([pattern]) => pattern.test(String(word)))?.[1];
const toPath = (steps: unknown[]): Path => steps.map((step) => (/^\d+$/.test(String(step)) ? 0 : String(step)));

export function applyComplaints(root: Shape, text: string): void {
  mendQuotedValues(root, text);
  if (GO_WANTS_LIST.test(text)) addRead(root, [0], 'object');
  if (LACKS_LIST.test(text) && !USUAL_LISTS.every((name) => root.fields.has(name))) {
    for (const name of USUAL_LISTS) addRead(root, [name, 0], 'object');
    return;
  }
  const parts = listParts(root, '', 0);
  for (const { path, kind, constant, isMissing } of [...readZod(text), ...readFlatZod(text), ...readPydantic(text)]) {
    for (const part of findMeantParts(parts, path, isMissing)) {
      const shape = reach(part, path);
      if (shape && kind) Object.assign(shape, { kind, isSettled: true, constant: undefined });
      if (shape && constant !== undefined) shape.constant = constant;
    }
  }
}

function findMeantParts(parts: Shape[], path: Path, isMissing = false): Shape[] {
  const known = isMissing ? path.slice(0, -1) : path;
  // With no path to go by, it is about a part that the code hands on unread.
  if (known.length === 0) return parts.filter((part) => isMissing || part.fields.size === 0);
  const meant = parts.filter((part) => hasPath(part, known));
  // A validator that converts a value complains of what it made of a missing one.
  return meant.length > 0 || isMissing ? meant : findMeantParts(parts, path, true);
}

/** As in "invalid date: invented started". */
function mendQuotedValues(root: Shape, text: string): void {
  for (const [shape, name] of listShapes(root)) {
    const value = makeValue(shape, name);
    const line =
      typeof value === 'string' &&
      value.startsWith('invented') &&
      text.split('\n').find((each) => each.includes(value));
    const word = line && /\b(date|time|isoformat|url|int|float|number)/i.exec(line.replace(value, ''))?.[1];
    if (word && !shape.isSettled) shape.kind = toKind(word.toLowerCase());
  }
}

/** The parts of an answer that code may give to a validator. */
function listParts(shape: Shape, name: string, depth: number): Shape[] {
  const kind = findKind(shape, name);
  if (depth > DEEPEST_PART) return [];
  if (kind === 'list') return [shape, ...listParts(reach(shape, [0]) ?? shape, '', depth + 1)];
  if (kind !== 'object') return [];
  // What a validator asked for is inside the part that it was given.
  const read = [...shape.fields].filter(([, field]) => !field.isSettled);
  return [shape, ...read.flatMap(([key, field]) => listParts(field, key, depth + 1))];
}

function hasPath(shape: Shape | undefined, [step, ...rest]: Path): boolean {
  if (!shape || step === undefined) return shape !== undefined;
  const item = shape.kind === 'list' ? reach(shape, [0]) : shape.item;
  return hasPath(step === 0 ? item : shape.fields.get(step), rest);
}

/** Its message is a list of issues, as JSON. */
function readZod(text: string): Complaint[] {
  const list = text.slice(text.search(/\[\s*\{/), text.lastIndexOf(']') + 1);
  return readIssues(tryJson(list), []);
}

/** As servers write the same list: `rows.0.fee: Expected number, received string; …`. */
function readFlatZod(text: string): Complaint[] {
  return Array.from(text.matchAll(FLAT_ZOD), ([, path = '', expected, received, constant]) => ({
    path: toPath(path.split('.')),
    kind: toKind(expected),
    constant,
    isMissing: constant === undefined && (received ?? 'undefined') === 'undefined',
  }));
}

function readIssues(issues: unknown, above: Path): Complaint[] {
  return listOf(issues)
    .filter(isObject)
    .flatMap((issue): Complaint[] => {
      const path = [...above, ...toPath(listOf(issue.path))];
      // Of a union, the first choice will do. The two major versions of zod word that differently.
      const [older] = listOf(issue.unionErrors);
      if (isObject(older)) return readIssues(older.issues, above);
      if (listOf(issue.errors).length > 0) return readIssues(listOf(issue.errors)[0], path);
      const [allowed] = issue.code === 'invalid_literal' ? [issue.expected] : listOf(issue.options ?? issue.values);
      const quoted = /^'([^']*)'/.exec(String(issue.expected))?.[1];
      const constant = (allowed ?? quoted) as Shape['constant'];
      const isMissing = path.length > 0 && /undefined|Required/.test(`${issue.received} ${issue.message}`);
      return [{ path, kind: toKind(issue.format ?? issue.validation ?? issue.expected), constant, isMissing }];
    });
}

function readPydantic(text: string): Complaint[] {
  return Array.from(text.matchAll(PYDANTIC), ([, path, message = '', type]) => ({
    path: toPath(path?.split('.') ?? []),
    kind: toKind(type),
    constant: /^Input should be '([^']*)'/.exec(message)?.[1],
    isMissing: type === 'missing',
  }));
}
