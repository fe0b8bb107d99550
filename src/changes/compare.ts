// Holds what this run measured against the files that `test` wrote at the base.

import type { ChangeReport, PluginReport } from '../core/report.ts';
import { onlyReads, type PluginFunction, tokensOf } from '../core/tool.ts';
import { GeneratedFile } from '../plugin/generated-file.ts';
import { committedMeasurements, NOISE } from '../stages/probe/file.ts';
import { reportOf } from '../stages/probe/verdict.ts';
import { compareText } from '../util/text.ts';
import { functionEdits } from './edits.ts';
import { breakingChanges } from './schemas.ts';

type FunctionChanges = Pick<
  ChangeReport,
  'tokens' | 'added' | 'removed' | 'breaking' | 'noLongerReadOnly' | 'nowReadOnly' | 'edited'
>;

const byName = (functions: PluginFunction[]) =>
  new Map(functions.toSorted((a, b) => compareText(a.name, b.name)).map(({ name, definition }) => [name, definition]));

export function compareFunctions(before: PluginFunction[], after: PluginFunction[]): FunctionChanges {
  const was = byName(before);
  const now = byName(after);
  const kept = [...was].flatMap(([name, old]) => {
    const current = now.get(name);
    return current ? { name, old, current } : [];
  });
  return {
    tokens: { before: tokensOf(before), after: tokensOf(after) },
    added: [...now.keys()].filter((name) => !was.has(name)),
    removed: [...was.keys()].filter((name) => !now.has(name)),
    breaking: kept
      .map(({ name, old, current }) => ({ function: name, reasons: breakingChanges(old, current) }))
      .filter(({ reasons }) => reasons.length > 0),
    noLongerReadOnly: kept
      .filter(({ old, current }) => onlyReads(old.annotations) && !onlyReads(current.annotations))
      .map(({ name }) => name),
    nowReadOnly: kept
      .filter(({ old, current }) => !onlyReads(old.annotations) && onlyReads(current.annotations))
      .map(({ name }) => name),
    edited: kept.flatMap(({ name, old, current }) => functionEdits(name, old, current)),
  };
}

export function committedCoverage(baseDir: string): number | undefined {
  const percent = new GeneratedFile(baseDir, 'coverage').node?.at('percent').value;
  return typeof percent === 'number' ? percent : undefined;
}

export function compareAmplification(baseDir: string, { probe }: PluginReport): ChangeReport['amplification'] {
  const committed = committedMeasurements(new GeneratedFile(baseDir, 'amplification')).map((found) => reportOf(found));
  return (probe ?? []).flatMap(({ function: name, multiplier: after }) => {
    const before = committed.find((each) => each.function === name)?.multiplier;
    if (typeof before !== 'number' || after === null) return [];
    return Math.abs(after - before) > NOISE * before + Number.EPSILON ? { function: name, before, after } : [];
  });
}
