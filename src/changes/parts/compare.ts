// Holds a plugin's agents, flows, hooks, skills, commands, evals, policies and limits against the base's.

import { editText } from '../../core/measures.ts';
import type { Problem } from '../../core/problem.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { relativePath } from '../../util/files.ts';
import { excerpt, listSome } from '../../util/text.ts';
import type { Against, Measures } from '../changes.ts';
import { breakingProblem } from '../problems.ts';
import { changesAt } from '../select.ts';
import { compareParts, type PartChanges } from './difference.ts';
import { labelOf, type Part, partsOf } from './part.ts';

const MOST_NAMED = 5;

/** `accepted` may name a removed part without its kind. */
export async function comparePartsOf(against: Against, plugin: Plugin, accepted: string[]): Promise<Measures> {
  const { run, oldPlugins, changed } = against;
  const old = await oldPlugins.twinOf(plugin);
  if (!old) return { isNew: true };
  const changedIn = ({ paths = [], at }: Part) =>
    paths
      .flatMap((path) => changesAt(path, changed))
      .filter((file) => file !== at.file)
      .map((file) => relativePath(plugin.dir, file));
  const before = partsOf(old, run.rules).filter((part) => !mayBeUnread(part, old, plugin));
  const { edited, removed, weakened } = compareParts(before, partsOf(plugin, run.rules), changedIn);
  const breaks = removed
    .filter(({ name }) => !accepted.includes(name))
    .map(labelOf)
    .map((label) => breakingProblem(plugin, label, plugin.at, `${excerpt(label, 160)} was removed`, 'keep it'));
  return { parts: edited, problems: [...breaks, ...weakenedProblems(plugin, weakened)] };
}

/** A file with a mistake has its own finding, and what it defines is not gone. */
function mayBeUnread({ kind, name, parent }: Part, old: Plugin, { incomplete, evals, drill }: Plugin): boolean {
  const broken = evals.filter(({ definition }) => !definition).map((each) => each.name);
  if (kind === 'eval') return broken.includes(name);
  if (kind === 'case') return broken.some((each) => parent === `eval ${each}`);
  if (kind.startsWith('policy')) return broken.length > 0;
  if (kind === 'drill of') return drill !== undefined && !drill.definition;
  return kind !== 'settings' && incomplete && !old.incomplete;
}

function weakenedProblems(plugin: Plugin, weakened: PartChanges['weakened']): Problem[] {
  if (weakened.length === 0) return [];
  const texts = weakened.map(({ edit }) => excerpt(`${edit.name} ${editText(edit)}`, 200));
  return [
    {
      rule: 'change.weakened',
      at: weakened.find(({ at }) => at)?.at ?? plugin.at,
      message: `this change weakens the gate: ${listSome(texts, MOST_NAMED)}`,
      fix: 'restore each one, or say in the pull request why it is no longer needed',
      detail: texts.length > MOST_NAMED ? texts.join('\n') : undefined,
    },
  ];
}
