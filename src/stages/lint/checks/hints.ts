import type { Problem } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import { hintOf, onlyReads, type PluginFunction } from '../../../core/tool.ts';
import { verbOf } from '../../../core/tool-verbs.ts';
import type { Check } from '../../../plugin/check.ts';
import type { ServerSpec } from '../../../plugin/server.ts';
import { compareText, excerpt, listSome } from '../../../util/text.ts';

export const rules = defineRules('lint', {
  'hint.missing': warning('A function whose name says that it reads has no `readOnlyHint`.'),
  'hint.wrong': warning('A function whose name says that it writes or deletes has `readOnlyHint: true`.'),
});

/** Each rule gives one warning a server. A Kotoba tool has a risk in place of hints. */
export const check: Check = ({ plugin, functions }) =>
  plugin.servers.filter(({ launch }) => launch.kind !== 'kotoba').flatMap((spec) => problemsOf(spec, functions));

function problemsOf({ id, at }: ServerSpec, functions: PluginFunction[]): Problem[] {
  const unmarked: string[] = [];
  const mismarked: string[] = [];
  for (const { definition } of functions.filter(({ server }) => server === id)) {
    const { name, annotations } = definition;
    const verb = verbOf(name);
    if (verb === 'reads' && hintOf(annotations, 'readOnlyHint') === undefined) unmarked.push(name);
    if (verb !== undefined && verb !== 'reads' && onlyReads(annotations)) mismarked.push(name);
  }
  const named = (names: string[]) => excerpt(listSome([...new Set(names)].sort(compareText), 5));
  const firstOf = (names: string[]) => excerpt(`${id}.${names.toSorted(compareText)[0]}`, 160);
  const problems: Problem[] = [];
  if (unmarked.length > 0) {
    problems.push({
      rule: 'hint.missing',
      at,
      subject: firstOf(unmarked),
      message: `server ${id} gives no readOnlyHint for ${named(unmarked)}, so hosts treat a read as a write and ask each time`,
      fix: 'add annotations: { readOnlyHint: true } to each function that only reads, and false to one that does not',
    });
  }
  if (mismarked.length > 0) {
    problems.push({
      rule: 'hint.wrong',
      at,
      subject: firstOf(mismarked),
      message: `server ${id} has readOnlyHint: true on ${named(mismarked)}, so hosts may run a write without asking`,
      fix: 'set readOnlyHint: false on each function that changes something, or rename one that does not',
    });
  }
  return problems;
}
