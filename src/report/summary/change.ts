import { editText, movement, shortTimes } from '../../core/measures.ts';
import type { ChangeReport } from '../../core/report.ts';
import { count } from '../../util/text.ts';
import { codeCell, text } from './markdown.ts';
import { type Section, table } from './section.ts';

/** What the change did to each function and each other part, the worst first. */
export function changeSections(change: ChangeReport | undefined): Section[] {
  if (!change) return [];
  const all = (names: string[], what: string) => names.map((name) => ({ name, what }));
  const rows = [
    ...all(change.regressed ?? [], 'answered at the base, and fails now'),
    ...all(change.noLongerReadOnly, 'no longer read-only'),
    ...all(change.removed, 'removed'),
    ...change.breaking.flatMap(({ function: name, reasons }) => reasons.map((what) => ({ name, what }))),
    ...change.amplification.map((one) => ({ name: one.function, what: `amplification ${movement(one, shortTimes)}` })),
    ...(change.edited ?? []).map((edit) => ({ name: edit.name, what: editText(edit) })),
    ...all(change.added, 'added'),
  ];
  const parts = (change.parts ?? []).map((edit) => ({ name: edit.name, what: editText(edit) }));
  return [...sectionOf('Function', rows), ...sectionOf('Part', parts)];
}

function sectionOf(noun: string, rows: { name: string; what: string }[]): Section[] {
  if (rows.length === 0) return [];
  return [
    {
      title: `Changed: ${count(new Set(rows.map(({ name }) => name)).size, noun.toLowerCase())}`,
      body: table([noun, 'Change'], rows, ({ name, what }) => [codeCell(name), text(what, 400)]),
    },
  ];
}
