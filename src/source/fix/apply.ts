import { isDeepStrictEqual } from 'node:util';
import { type DataEdit, type Edit, sourceOf } from '../edit.ts';
import { parseJson } from '../json.ts';
import type { Doc } from '../node.ts';
import { SourceText } from '../text.ts';
import { parseYaml } from '../yaml.ts';
import { intendedData } from './intent.ts';
import { type Splice, Splicer } from './splices.ts';

export interface Applied {
  source: SourceText;
  /** Those that were made. The rest overlap one of them, or cannot be made safely. */
  edits: Edit[];
}

interface Planned {
  edit: Edit;
  splices: Splice[];
}

const isData = (edit: Edit): edit is DataEdit => 'node' in edit;

/** Makes as many edits of one file as can be made together. Undefined where none can. */
export function applyEdits(edits: readonly Edit[]): Applied | undefined {
  const resave = edits.find((edit) => edit.kind === 'resave');
  if (resave) {
    const { file, text, encoding, bom } = resave.source;
    const source =
      resave.as === 'lf'
        ? new SourceText(file, text.replace(/\r\n?/g, '\n'), encoding, bom)
        : new SourceText(file, text);
    return { source, edits: [resave] };
  }
  const doc = edits.find(isData)?.node.doc;
  const splicer = doc && doc.syntax !== 'toml' ? new Splicer(doc) : undefined;
  const planned = edits.flatMap((edit): Planned[] => {
    if (edit.kind === 'text') return [{ edit, splices: [edit] }];
    const splices = isData(edit) ? splicer?.plan(edit) : undefined;
    return splices ? [{ edit, splices }] : [];
  });
  const ofData = planned.filter(({ edit }) => isData(edit));
  const ofText = planned.filter(({ edit }) => !isData(edit));
  for (const batch of [apart(ofData), ...ofData.map((one) => [one]), apart(ofText)]) {
    const applied = attempt(batch, doc);
    if (applied) return applied;
  }
  return undefined;
}

function apart(planned: Planned[]): Planned[] {
  const taken: Splice[] = [];
  return planned.filter(({ splices }) => {
    const isFree = splices.every((splice) =>
      taken.every((other) => splice.end < other.start || other.end < splice.start),
    );
    if (isFree) taken.push(...splices);
    return isFree;
  });
}

function attempt(batch: Planned[], doc: Doc | undefined): Applied | undefined {
  const edits = batch.map(({ edit }) => edit);
  if (!edits[0]) return undefined;
  const before = sourceOf(edits[0]);
  let text = '';
  let from = 0;
  for (const splice of batch.flatMap(({ splices }) => splices).sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < from) return undefined;
    text += before.text.slice(from, splice.start) + splice.text;
    from = splice.end;
  }
  const source = new SourceText(before.file, text + before.text.slice(from), before.encoding, before.bom);
  if (source.text === before.text) return undefined;
  if (!doc || !edits.every(isData)) return { source, edits };
  const [start, end] = doc.span ?? [0, before.text.length];
  const after =
    doc.syntax === 'json'
      ? parseJson(source, [])
      : parseYaml(source, [], start, end + source.text.length - before.text.length);
  return after && isDeepStrictEqual(after.value, intendedData(doc.data, edits)) ? { source, edits } : undefined;
}
