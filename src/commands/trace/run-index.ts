import type { Report } from '../../core/report.ts';
import type { IndexData, IndexEntry } from '../../report/viewer/data.ts';
import { redact } from '../../util/secrets.ts';
import { count } from '../../util/text.ts';

const keyOf = (entry: IndexEntry): string => redact([entry.plugin, entry.eval, entry.name].join('\0'));

/** Every case of the run, with or without a page. There is no report where the run broke off. */
export function indexOf(written: IndexEntry[], report: Report | undefined): IndexData {
  if (!report) return { cases: written, notes: ['The run stopped early, so cases may be missing. Its log says why.'] };
  const hasPage = new Set(written.map(keyOf));
  const others = entriesOf(report).filter((entry) => !hasPage.has(keyOf(entry)));
  const cases = [...written, ...others];
  const notes: string[] = [];
  if (!report.ok && !cases.some(({ verdict }) => verdict === 'failed'))
    notes.push('The gate failed, though no case did. Its report says why.');
  if (others.length > 0) notes.push(`${count(others.length, 'case has', 'cases have')} no page.`);
  return { cases, notes };
}

function entriesOf({ plugins }: Report): IndexEntry[] {
  return plugins.flatMap((plugin) =>
    (plugin.evals ?? []).flatMap((suite) =>
      suite.cases.map(({ name, status, reason }) => ({
        plugin: plugin.name,
        eval: suite.name,
        name,
        verdict: status,
        reasons: reason === undefined ? [] : [reason],
      })),
    ),
  );
}
