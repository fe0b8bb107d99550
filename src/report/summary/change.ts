import { editText, movement, shortTimes } from '../../core/measures.ts';
import type { ChangeReport, PluginReport } from '../../core/report.ts';
import { sum } from '../../core/totals.ts';
import { count } from '../../util/text.ts';
import { CLOSE_FOLD, codeCell, openFold, row, tableHead, text } from './markdown.ts';
import type { AddRest, Page } from './page.ts';

const MOST_OPEN_ROWS = 4;

/** What the change did to each function and each other part, the worst first. */
export function listChanges(change: ChangeReport | undefined): { name: string; what: string }[] {
  if (!change) return [];
  const all = (names: string[], what: string) => names.map((name) => ({ name, what }));
  return [
    ...all(change.regressed ?? [], 'answered at the base, and fails now'),
    ...all(change.noLongerReadOnly, 'no longer read-only'),
    ...all(change.removed, 'removed'),
    ...change.breaking.flatMap(({ function: name, reasons }) => reasons.map((what) => ({ name, what }))),
    ...change.amplification.map((one) => ({ name: one.function, what: `amplification ${movement(one, shortTimes)}` })),
    ...(change.edited ?? []).map((edit) => ({ name: edit.name, what: editText(edit) })),
    ...all(change.added, 'added'),
    ...(change.parts ?? []).map((edit) => ({ name: edit.name, what: editText(edit) })),
  ];
}

/** The first changes in the open and the rest folded. They share the heading of the differences, where there is one. */
export function addChanges(page: Page, plugins: PluginReport[]): AddRest {
  const several = plugins.length > 1;
  const rows = plugins.flatMap((plugin) =>
    listChanges(plugin.change).map(({ name, what }) =>
      row([...(several ? [text(plugin.name, 100)] : []), codeCell(name), text(what, 400)]),
    ),
  );
  const heading = plugins.some(({ behaviour }) => behaviour) ? '' : '### What changed\n\n';
  const head = tableHead([...(several ? ['Plugin'] : []), 'Function or part', 'Change']);
  const rest = rows.slice(page.addSome(heading + describeTokens(plugins) + head, rows.slice(0, MOST_OPEN_ROWS), '\n'));
  const place = page.keepPlace();
  return () => {
    const open = openFold(count(rest.length, 'more change')) + head;
    const missing = rest.length - place.addSome(open, rest, `\n${CLOSE_FOLD}`);
    return missing > 0 ? [count(missing, 'change')] : [];
  };
}

function describeTokens(plugins: PluginReport[]): string {
  const before = sum(plugins, ({ change }) => change?.tokens?.before ?? 0);
  const after = sum(plugins, ({ change }) => change?.tokens?.after ?? 0);
  return before === after ? '' : `The tool definitions went ${movement({ before, after })} tokens.\n\n`;
}
