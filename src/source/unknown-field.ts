import { isObject, type JsonObject } from '../util/json.ts';
import { isTypo, listSome, nearest } from '../util/text.ts';
import type { SourceNode } from './node.ts';
import type { SourceProblem } from './problem.ts';

const fieldsOf = (schema: unknown): [string, unknown][] =>
  Object.entries(isObject(schema) && isObject(schema.properties) ? schema.properties : {});

/** The free places for a field in the mappings below `node`. */
function placesBelow(node: SourceNode, schema: unknown): SourceNode[] {
  return fieldsOf(schema).flatMap(([name, inner]) => {
    const holder = node.at(name);
    if (holder.value !== undefined && !isObject(holder.value)) return [];
    return [
      ...fieldsOf(inner)
        .map(([field]) => holder.at(field))
        .filter(({ value }) => value === undefined),
      ...placesBelow(holder, inner),
    ];
  });
}

const nameOf = (node: SourceNode): string => String(node.path.at(-1));

export interface Surroundings {
  /** The schema of the mapping that holds the field. */
  schema: JsonObject;
  /** Whether the field would be known in a mapping further up. */
  isKnownAt(node: SourceNode): boolean;
  /** What to add where nothing like it is known. */
  otherwise?: string;
}

/** Says what an unknown field was meant to be: misspelt, or in the wrong place. It is never just deleted. */
export function unknownField(node: SourceNode, { schema, isKnownAt, otherwise }: Surroundings): SourceProblem {
  const name = nameOf(node);
  const base = { rule: 'field.unknown', at: node.place, message: `${node.label} is not a known field` } as const;
  const known = fieldsOf(schema).map(([field]) => field);
  const below = placesBelow(node.parent, schema);
  const above = [node.parent.parent, node.parent.parent.parent].filter(
    (holder) => holder.path.length < node.path.length - 1 && isObject(holder.value),
  );
  const move = (to: SourceNode, isSure: boolean): SourceProblem => {
    const where =
      to.path.length > node.path.length
        ? `under ${to.parent.path.slice(node.path.length - 1).join('.')}:`
        : `out of ${nameOf(node.parent)}:`;
    const fitsOnALine = !isObject(node.value) && node.valuePlace.line === node.place.line;
    return {
      ...base,
      fix: `move ${name} ${where}${nameOf(to) === name ? '' : ` as ${nameOf(to)}`}`,
      edit: isSure && fitsOnALine ? { kind: 'move', node, to } : undefined,
    };
  };

  const same = below.filter((place) => nameOf(place) === name);
  // `timeout` fits both limits and colleagues: the first is the likelier, and a mapping that is there likelier still.
  const exact =
    same.find(({ parent }) => parent.value !== undefined) ??
    same[0] ??
    above.map((holder) => holder.at(name)).find((place) => place.value === undefined && isKnownAt(place));
  const absent = known.filter((field) => node.parent.at(field).value === undefined);
  const near = nearest(name, absent);
  if (near && isTypo(name, near))
    return { ...base, fix: `rename ${name} to ${near}`, edit: { kind: 'rename', node, to: near } };
  if (exact) return move(exact, true);
  const longer = absent.find((field) => field.startsWith(`${name}_`));
  if (longer)
    return {
      ...base,
      fix: `rename ${name} to ${longer}`,
      edit: name.includes('_') ? { kind: 'rename', node, to: longer } : undefined,
    };
  const alike = below.filter(
    (place) => isTypo(name, nameOf(place)) || (name.includes('_') && nameOf(place).startsWith(`${name}_`)),
  );
  if (alike[0]) return move(alike[0], alike.length === 1);
  const guess = near
    ? `rename ${name} to ${near}, if that is what you meant`
    : `remove it; the fields here are ${listSome(known, 20)}`;
  return { ...base, fix: otherwise ? `${guess}; ${otherwise}` : guess };
}
