// What a change does to behaviour: the report's entries, the changed lines that were reached, and the findings among them.

import { groupByCause, toEntry } from '../../calls/behaviour/causes.ts';
import type { Flaw } from '../../calls/check.ts';
import type { CallRecord } from '../../calls/record.ts';
import { labelOf, summarise, triedNetwork } from '../../calls/record.ts';
import { joinLines } from '../../core/lines.ts';
import type { Problem } from '../../core/problem.ts';
import { makeValidator } from '../../servers/inputs/inputs.ts';
import { quotesInvention } from '../../servers/stand-in/leaves.ts';
import { reportFlaws } from '../call-findings.ts';
import type { BaseCommit, LiveContext } from '../context.ts';
import { collectLines } from '../lines.ts';
import { combine, type StageResult, skip } from '../result.ts';
import type { CallSighting, Comparison } from './comparison.ts';
import { countChangedLines, listEdits } from './edits.ts';
import { addPlaces } from './places.ts';
import { throwsNow } from './regressions.ts';

const MOST_ENTRIES = 50;

/** `judged` are the subjects whose failure has a finding already. */
export async function reportBehaviour(
  context: LiveContext,
  base: BaseCommit,
  compared: Comparison,
  judged: Set<string>,
): Promise<StageResult> {
  const { plugin, earlier } = context;
  const { calls, noisy, sightings, gaps } = compared;
  const skipped = gaps.map((reason) => skip('base', 'server-down', reason));
  if (calls === 0) return combine(...skipped);
  const edits = await listEdits(plugin, base);
  await addPlaces(context, base, edits, sightings);
  const differences = groupByCause(sightings).slice(0, MOST_ENTRIES).map(toEntry);
  const reached =
    edits.length > 0 ? joinLines([...earlier.lines, ...(await collectLines(context, compared.lines))]) : [];
  const lines = earlier.sections.lines && { ...earlier.sections.lines, changed: countChangedLines(edits, reached) };
  const problems = findThrown(
    context,
    sightings.filter(({ subject }) => !judged.has(subject)),
  );
  return combine(...skipped, { sections: { behaviour: { calls, noisy, differences }, lines }, problems });
}

/** One for each function that answered the base's input there, and throws now. */
function findThrown(context: LiveContext, sightings: CallSighting[]): Problem[] {
  const thrown = sightings
    .flatMap(({ thrown }) => thrown ?? [])
    .filter(({ call, log }) => {
      const subject = log.subjects.find((each) => labelOf(each) === labelOf(call.step.subject));
      const refusesInvention = call.observed.isOnInvented && quotesInvention(call.result.text);
      const isExcused = triedNetwork(call) || call.observed.lacks !== undefined || refusesInvention;
      // An input that today's schema refuses is a changed definition.
      return !isExcused && makeValidator(subject?.definition.inputSchema)(call.step.input);
    });
  return [...new Set(thrown.map(({ log }) => log))].flatMap((log) => {
    const calls = thrown.filter((each) => each.log === log).map(({ call }) => call);
    const firsts = new Map(calls.toReversed().map((call) => [labelOf(call.step.subject), call]));
    const flaws = [...firsts.values()]
      .reverse()
      .map((call): Flaw => (call.observed.isOnInvented ? throwsOnInvented(call) : throwsNow(call)));
    return reportFlaws(context, log, flaws);
  });
}

function throwsOnInvented(call: CallRecord): Flaw {
  return {
    rule: 'change.throws',
    severity: 'warning',
    call,
    message: (names) =>
      `${names} answered at the base, and now fails on the same invented answer of its API: ${summarise(call)}`,
    fix: "fix the function, unless the API's real answers have what it now needs",
  };
}
