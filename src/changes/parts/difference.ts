// What was added, removed or edited among a plugin's parts.
import { isDeepStrictEqual } from 'node:util';
import type { Place } from '../../core/problem.ts';
import type { Edited } from '../../core/report.ts';
import { isObject, type JsonObject, listOf } from '../../util/json.ts';
import { edit } from '../edits.ts';
import { labelOf, ORDER, type Part } from './part.ts';

export interface PartChanges {
  edited: Edited[];
  /** Those that the plugin's users lose. */
  removed: Part[];
  /** What makes the gate demand less. Something that was removed has no place. */
  weakened: { edit: Edited; at?: Place }[];
}

/** `changedIn` gives the names of those of a part's other files that differ. */
export function compareParts(before: Part[], after: Part[], changedIn: (part: Part) => string[]): PartChanges {
  const { pairs, removed, added } = pairUp(before, after);
  const changes: PartChanges = { edited: [], removed: [], weakened: [] };
  const newContents = new Set(added.map(contentOf));
  for (const part of outermost(removed)) {
    const gone = { name: labelOf(part), what: 'removed' };
    changes.edited.push(gone);
    const isRenamed = [part, ...removed.filter(({ parent }) => parent === gone.name)].every((each) =>
      newContents.has(contentOf(each)),
    );
    if (part.serves === 'users') changes.removed.push(part);
    else if (!isRenamed) changes.weakened.push({ edit: gone });
  }
  for (const [old, part] of pairs) {
    const name = labelOf(part);
    const edits = fieldEdits(name, '', old.fields, part.fields);
    const isWeaker = ({ what }: Edited) => (part.strictness?.[what] ?? 0) < (old.strictness?.[what] ?? 0);
    changes.edited.push(...edits, ...changedIn(part).map((file) => ({ name, what: `its file ${file}` })));
    changes.weakened.push(...edits.filter(isWeaker).map((each) => ({ edit: each, at: part.at })));
  }
  changes.edited.push(...outermost(added).map((part) => ({ name: labelOf(part), what: 'added' })));
  return changes;
}

const contentOf = ({ kind, fields }: Part): string => JSON.stringify([kind, fields]);

function outermost(parts: Part[]): Part[] {
  const labels = new Set(parts.map(labelOf));
  return parts.filter(({ parent }) => parent === undefined || !labels.has(parent));
}

/** Several parts may share a label. Those that are unchanged pair up first, and the rest in their order. */
function pairUp(before: Part[], after: Part[]): { pairs: [Part, Part][]; removed: Part[]; added: Part[] } {
  const left = new Map<string, Part[]>();
  for (const part of after) left.set(labelOf(part), [...(left.get(labelOf(part)) ?? []), part]);
  const pairs: [Part, Part][] = [];
  const withoutTwin = (parts: Part[], fits: (old: Part, part: Part) => boolean) =>
    parts.filter((old) => {
      const candidates = left.get(labelOf(old)) ?? [];
      const twin = candidates.find((part) => fits(old, part));
      if (!twin) return true;
      candidates.splice(candidates.indexOf(twin), 1);
      pairs.push([old, twin]);
      return false;
    });
  const differing = withoutTwin(before, (old, part) => isDeepStrictEqual(old.fields, part.fields));
  const removed = withoutTwin(differing, () => true);
  return { pairs, removed, added: [...left.values()].flat() };
}

/** One for each value that differs, at any depth. `path` is empty, or ends in a dot. */
function fieldEdits(name: string, path: string, old: JsonObject, current: JsonObject): Edited[] {
  return [...new Set([...Object.keys(old), ...Object.keys(current)])].flatMap((key) => {
    if (key === ORDER)
      return edit(name, `${path}order`, sharedIds(old[key], current[key]), sharedIds(current[key], old[key]));
    const [was, now] = [byId(old[key]), byId(current[key])];
    if (!isObject(was ?? {}) || !isObject(now ?? {})) return edit(name, path + key, was, now);
    return fieldEdits(name, `${path}${key}.`, (was ?? {}) as JsonObject, (now ?? {}) as JsonObject);
  });
}

/** One that was added or removed has not changed the order. */
function sharedIds(own: unknown, other: unknown): string {
  const others = new Set(listOf(other));
  return listOf(own)
    .filter((id) => others.has(id))
    .join(', ');
}

/** A flow's steps are known by their ids, so that a new one does not make all later ones differ. */
function byId(value: unknown): unknown {
  const isSteps = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item?.id === 'string');
  if (!isSteps) return value;
  return {
    [ORDER]: value.map(({ id }) => id),
    ...Object.fromEntries(value.map(({ id, ...rest }) => [id, rest])),
  };
}
