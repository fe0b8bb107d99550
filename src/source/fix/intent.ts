import type { DataEdit } from '../edit.ts';
import type { Path } from '../node.ts';

type Holder = Record<string | number, unknown>;

/** The data as it should be after these edits. The edited text must parse to exactly this, or it is not written. */
export function intendedData(data: unknown, edits: readonly DataEdit[]): unknown {
  // A clone shares what the original shares, so an edit under an anchor shows at each of its aliases.
  const root = structuredClone(data);
  const holderOf = (path: Path) =>
    path.slice(0, -1).reduce((holder, step) => {
      holder[step] ??= {};
      return holder[step] as Holder;
    }, root as Holder);
  const located = edits.map((edit) => ({ edit, holder: holderOf(edit.node.path), key: edit.node.path.at(-1) ?? '' }));
  // Later items of a list go first, so that the places of earlier ones hold.
  for (const { edit, holder, key } of located.sort((a, b) => (Number(b.key) || 0) - (Number(a.key) || 0))) {
    if (edit.kind === 'set') holder[key] = edit.value;
    else if (edit.kind === 'append') holder[key] = [...((holder[key] as unknown[] | undefined) ?? []), edit.value];
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else {
      if (edit.kind === 'rename') holder[edit.to] = holder[key];
      if (edit.kind === 'move') holderOf(edit.to.path)[edit.to.path.at(-1) ?? ''] = holder[key];
      delete holder[key];
    }
  }
  return root;
}
