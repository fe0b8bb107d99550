// What code was seen to read of a JSON answer, and the plain value that fits all of it.
import { isObject, mapStrings } from '../../util/json.ts';
import { getOrMake } from '../../util/memo.ts';
import { makeLeaf } from './leaves.ts';

const KINDS = ['object', 'list', 'text', 'number', 'boolean', 'null', 'date', 'url'] as const;
export type Kind = (typeof KINDS)[number];

/** A step of a path is a field's name, or 0 for the item of a list. */
export type Path = (string | 0)[];

export interface Shape {
  kind?: Kind;
  /** A validator named its kind, so no later use changes that. */
  isSettled?: boolean;
  /** The code asked for its length, or only whether it is a list. Both tell less than a use does. */
  listHint?: 'sized' | 'asked';
  /** What the code compares it with. */
  constant?: string | number | boolean;
  fields: Map<string, Shape>;
  item?: Shape;
  /** Only one of two commits reads it, so its texts must differ from those of a field with the same shape. */
  isNew?: boolean;
  /** How many items the code takes by their position. */
  items?: number;
}

const MOST_STEPS = 16;
const MOST_ITEMS = 10;
const MOST_FIELDS = 300;
const PLURAL = /(?<![su]s|sis|alias)(?<=s)$|list$|^(data|children|content|people|media)$/i;

export const newShape = (): Shape => ({ fields: new Map() });

/** The part at a path, which is added if need be. Undefined past the limits. */
export function reach(root: Shape, path: unknown[]): Shape | undefined {
  if (path.length > MOST_STEPS) return undefined;
  let shape = root;
  for (const step of path) {
    if (shape.fields.size >= MOST_FIELDS) return undefined;
    if (typeof step === 'string') shape = getOrMake(shape.fields, step, newShape);
    else {
      shape.item ??= newShape();
      shape = shape.item;
    }
  }
  return shape;
}

/** `use` is a kind, a list hint, `{ is: constant }`, `{ items: count }`, or anything else for a plain read. */
export function addRead(root: Shape, path: unknown[], use: unknown): void {
  const shape = reach(root, path);
  if (!shape || shape.isSettled) return;
  const kind = KINDS.find((each) => each === use);
  // Anything can be printed, so that says the least.
  if (kind && (kind !== 'text' || !shape.kind)) shape.kind = kind;
  if (use === 'sized' || (use === 'asked' && !shape.listHint)) shape.listHint = use;
  if (!isObject(use)) return;
  if (typeof use.items === 'number') shape.items = Math.min(MOST_ITEMS, Math.max(shape.items ?? 1, use.items));
  else if (typeof use.is !== 'object') shape.constant = use.is as Shape['constant'];
}

/** Undefined where nothing but its name tells. `name` is empty for the whole answer. */
export function findKind(shape: Shape, name: string): Kind | undefined {
  const { kind, isSettled, item, fields, listHint } = shape;
  if (isSettled) return kind;
  // Code that takes a list or a wrapper around one reads both. A path that it has been down tells the most.
  if (item && !(fields.size > 0 && [...fields.values()].some((field) => field.item))) return 'list';
  if (fields.size > 0) return 'object';
  // Code that copies any value asks that of everything, and then goes through the fields.
  const mayBeList = listHint === 'sized' || (listHint === 'asked' && kind !== 'object');
  if (mayBeList && kind !== 'number' && (name === '' || PLURAL.test(name))) return 'list';
  return name === '' && kind !== 'list' ? 'object' : kind;
}

const nameItem = (list: string): string => list.replace(/s$/, '');

/** Every part, with the name that its value is made from. */
export function listShapes(shape: Shape, name = ''): [Shape, string][] {
  const items = shape.item ? listShapes(shape.item, nameItem(name)) : [];
  return [[shape, name], ...items, ...[...shape.fields].flatMap(([key, field]) => listShapes(field, key))];
}

/** An item that the code never looked into becomes a text. */
export function fillLists(root: Shape): void {
  for (const [shape, name] of listShapes(root)) if (findKind(shape, name) === 'list') shape.item ??= newShape();
}

export function makeValue(shape: Shape, name = ''): unknown {
  const value = makeUnmarkedValue(shape, name);
  if (!shape.isNew || typeof value !== 'object') return value;
  return mapStrings(value, (text) => (text.startsWith('invented ') ? `${text} of ${name}` : text));
}

function makeUnmarkedValue(shape: Shape, name: string): unknown {
  const kind = findKind(shape, name);
  if (kind === 'object')
    return Object.fromEntries([...shape.fields].map(([key, field]) => [key, makeValue(field, key)]));
  // An empty object stays open to any use while the stand-in learns.
  if (kind === 'list')
    return Array.from({ length: shape.items ?? 1 }, () => (shape.item ? makeValue(shape.item, nameItem(name)) : {}));
  return shape.constant ?? makeLeaf(kind, name, shape.isSettled);
}
