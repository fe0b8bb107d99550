import type { Problem } from '../../report/problem.ts';
import { isObject, type JsonObject } from '../../support/json.ts';
import { isTypo, listSome, nearest } from '../../support/text.ts';
import type { Spot } from './spot.ts';

const fieldsOf = (schema: unknown): [string, unknown][] =>
  Object.entries(isObject(schema) && isObject(schema.properties) ? schema.properties : {});

/** The free places for a field in the mappings below `spot`. */
function placesBelow(spot: Spot, schema: unknown): Spot[] {
  return fieldsOf(schema).flatMap(([name, inner]) => {
    const holder = spot.at(name);
    if (holder.value !== undefined && !isObject(holder.value)) return [];
    return [
      ...fieldsOf(inner)
        .map(([field]) => holder.at(field))
        .filter(({ value }) => value === undefined),
      ...placesBelow(holder, inner),
    ];
  });
}

const nameOf = (spot: Spot): string => String(spot.path.at(-1));

export interface Surroundings {
  /** The schema of the mapping that holds the field. */
  schema: JsonObject;
  /** Whether the field would be known in a mapping further up. */
  isKnownAt(spot: Spot): boolean;
  /** What to add where nothing like it is known. */
  otherwise?: string;
}

/** Says what an unknown field was meant to be: misspelt, or in the wrong place. It is never just deleted. */
export function unknownField(spot: Spot, { schema, isKnownAt, otherwise }: Surroundings): Problem {
  const name = nameOf(spot);
  const base = { rule: 'field.unknown', at: spot.place, message: `${spot.label} is not a known field` } as const;
  const known = fieldsOf(schema).map(([field]) => field);
  const below = placesBelow(spot.parent, schema);
  const above = [spot.parent.parent, spot.parent.parent.parent].filter(
    (holder) => holder.path.length < spot.path.length - 1 && isObject(holder.value),
  );
  const move = (to: Spot, isSure: boolean): Problem => {
    const where =
      to.path.length > spot.path.length
        ? `under ${to.parent.path.slice(spot.path.length - 1).join('.')}:`
        : `out of ${nameOf(spot.parent)}:`;
    const fitsOnALine = !isObject(spot.value) && spot.valuePlace.line === spot.place.line;
    return {
      ...base,
      fix: `move ${name} ${where}${nameOf(to) === name ? '' : ` as ${nameOf(to)}`}`,
      edit: isSure && fitsOnALine ? { kind: 'move', spot, to } : undefined,
    };
  };

  const same = below.filter((place) => nameOf(place) === name);
  // `timeout` fits both limits and colleagues: the first is the likelier, and a mapping that is there likelier still.
  const exact =
    same.find(({ parent }) => parent.value !== undefined) ??
    same[0] ??
    above.map((holder) => holder.at(name)).find((place) => place.value === undefined && isKnownAt(place));
  const near = nearest(
    name,
    known.filter((field) => spot.parent.at(field).value === undefined),
  );
  if (exact && !(near && isTypo(name, near))) return move(exact, true);
  if (near && isTypo(name, near))
    return { ...base, fix: `rename ${name} to ${near}`, edit: { kind: 'rename', spot, to: near } };
  const longer = known.find((field) => field.startsWith(`${name}_`) && spot.parent.at(field).value === undefined);
  if (longer)
    return {
      ...base,
      fix: `rename ${name} to ${longer}`,
      edit: name.includes('_') ? { kind: 'rename', spot, to: longer } : undefined,
    };
  const alike = below.filter(
    (place) => isTypo(name, nameOf(place)) || (name.includes('_') && nameOf(place).startsWith(`${name}_`)),
  );
  if (alike[0]) return move(alike[0], alike.length === 1);
  const guess = near
    ? `rename ${name} to ${near}, if that is what it means`
    : `remove it; the fields here are ${listSome(known, 20)}`;
  return { ...base, fix: otherwise ? `${guess}; ${otherwise}` : guess };
}
