import type { Flaw } from '../calls/check.ts';
import { groupFlaws, toProblem } from '../calls/findings.ts';
import type { CallLog } from '../calls/record.ts';
import type { Problem } from '../core/problem.ts';
import { Sources } from '../plugin/sources.ts';
import { makeCallLineWriter } from './commands.ts';
import type { StartingRun } from './context.ts';

/** The flaws of one server's calls as findings, one for each cause. */
export function reportFlaws(run: StartingRun, log: CallLog, flaws: Flaw[]): Problem[] {
  const { plugin, pool, rules } = run;
  const declared = pool.server(log.server)?.spec.at ?? plugin.at;
  const surroundings = { sources: new Sources(plugin), declared, writeCallLine: makeCallLineWriter(run) };
  return groupFlaws(flaws, rules).map((group) => toProblem(group, log, surroundings));
}
