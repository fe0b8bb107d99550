// What a stand-in has learned, as plain JSON. Two commits are compared on the same answers, which must fit the code of both.
import type { Response } from '../services/http/exchange.ts';
import type { Shape } from './shape.ts';

export interface StoredShape extends Omit<Shape, 'fields' | 'item'> {
  fields: [string, StoredShape][];
  item?: StoredShape;
}

export interface Learned {
  /** Each route's parts are its method, its host, and the steps of its path. */
  routes: { parts: string[]; shape: StoredShape; status: number }[];
  /** The examples that were taken from an OpenAPI file, by their routes. */
  examples: [string, Response][];
  /** The routes that were asked for while no function ran. */
  background: string[];
  inventsAtStart: boolean;
}

export const storeShape = ({ fields, item, ...rest }: Shape): StoredShape => ({
  ...rest,
  fields: Array.from(fields, ([name, field]) => [name, storeShape(field)]),
  item: item && storeShape(item),
});

export const restoreShape = ({ fields, item, ...rest }: StoredShape): Shape => ({
  ...rest,
  fields: new Map(fields.map(([name, field]) => [name, restoreShape(field)])),
  item: item && restoreShape(item),
});

/** All that either reads. Where they disagree, `first` stands. */
export function joinLearned(first?: Learned, second?: Learned): Learned | undefined {
  if (!first || !second) return first ?? second;
  const byPath = ({ routes }: Learned) => routes.map((route): [string, typeof route] => [route.parts.join('/'), route]);
  const routes = joinEntries(byPath(first), byPath(second), (a, b) => ({ ...a, shape: joinShapes(a.shape, b.shape) }));
  return {
    routes: routes.map(([, route]) => route),
    examples: joinEntries(first.examples, second.examples, (a) => a),
    background: [...new Set([...first.background, ...second.background])],
    inventsAtStart: first.inventsAtStart,
  };
}

function joinShapes(a: StoredShape, b: StoredShape): StoredShape {
  // Printing a value says the least of its kind.
  const isSure = a.isSettled || (a.kind !== undefined && a.kind !== 'text');
  const { kind, isSettled } = isSure || !b.kind ? a : b;
  return {
    ...a,
    kind,
    isSettled,
    listHint: a.listHint ?? b.listHint,
    items: (a.items ?? 0) > (b.items ?? 0) ? a.items : b.items,
    constant: a.constant ?? b.constant,
    fields: joinEntries(
      a.fields,
      b.fields.map(([name, field]) => [name, { ...field, isNew: true }]),
      joinShapes,
    ),
    item: a.item && b.item ? joinShapes(a.item, b.item) : (a.item ?? b.item),
  };
}

function joinEntries<T>(first: [string, T][], second: [string, T][], join: (a: T, b: T) => T): [string, T][] {
  const joined = new Map(first);
  for (const [key, value] of second) joined.set(key, joined.has(key) ? join(joined.get(key) as T, value) : value);
  return [...joined];
}
