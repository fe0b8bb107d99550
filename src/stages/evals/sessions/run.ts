// Evals over recorded sessions. Each recording is read once, for all the cases, and never held whole.

import { asFault, Fault } from '../../../core/fault.ts';
import type { Problem } from '../../../core/problem.ts';
import type { Trace, TraceEvent } from '../../../core/trace.ts';
import type { Case } from '../../../plugin/eval.ts';
import { findFiles } from '../../../plugin/find-files.ts';
import { Excerpt } from '../../../trace/excerpt.ts';
import { streamTrace } from '../../../trace/stream.ts';
import { relativePath } from '../../../util/files.ts';
import { tryJson } from '../../../util/json.ts';
import { count } from '../../../util/text.ts';
import { Approver } from '../approver.ts';
import type { Suite } from '../case.ts';
import type { EvalContext } from '../context.ts';
import type { Mismatch } from '../mismatch.ts';
import { matchOutcome } from '../output.ts';
import type { CaseRun } from '../run-eval.ts';
import { watchersOf } from '../watchers.ts';
import { limitsFor } from './excerpt-limits.ts';
import { ForbiddenWatcher, type NearMiss } from './forbidden.ts';

const LAST_EVENTS = 30;
const OF_ANSWER = ['contains', 'not_contains', 'matches', 'equals', 'schema'];

/** Every case against every recording that the eval names. */
export async function* checkSessions(context: EvalContext, suite: Suite, problems: Problem[]): AsyncGenerator<CaseRun> {
  const { plugin, progress, sessionTrace, copy, traces } = context;
  const { target, cases, node } = suite.definition;
  const pattern = sessionTrace ?? target.name;
  const wantsExcerpt = traces !== undefined && !traces.keepsWhole;
  // The build may be what records the session.
  const built = copy ? findFiles(copy.toCopy(pattern), copy.toCopy(plugin.dir)) : [];
  const files = built.length > 0 ? built : findFiles(pattern, plugin.dir);
  // A glob that matches nothing is read as a path, and so fails as missing.
  for (const file of files.length > 0 ? files : [pattern]) {
    const label = files.length > 0 ? relativePath(plugin.dir, copy?.toUser(file) ?? file) : pattern;
    progress.working(`${plugin.name}: eval ${suite.name}, reading ${label}`);
    const named = cases.map((one) => (files.length > 1 ? { ...one, name: `${one.name} (${label})` } : one));
    const { runs, unreadable, doubts } = await checkSession(file, label, named, files.length > 0, wantsExcerpt);
    problems.push(...doubts);
    if (unreadable > 0) {
      const message = `${count(unreadable, 'line')} of the recording ${label} could not be read, so calls may be missing`;
      problems.push({
        rule: 'trace.partial',
        at: node.at('trace').place,
        message,
        fix: 'restore the recording, or remove its damaged lines',
      });
    }
    for (const run of runs) yield { ...run, suite, sessionFile: file, approver: new Approver([]), cassettes: {} };
  }
}

async function checkSession(file: string, label: string, cases: Case[], exists: boolean, wantsExcerpt: boolean) {
  const watched = cases.map((one) => {
    const forbidden = new ForbiddenWatcher(one.expect.calls);
    return { one, forbidden, watchers: [...watchersOf(one.expect), forbidden] };
  });
  const seeUnreadable = (text: string) => {
    for (const { forbidden } of watched) forbidden.seeUnreadable(text);
  };
  const all = watched.flatMap(({ watchers }) => watchers);
  const trace: Trace = { events: [] };
  const isAtFault = (callId: string) => all.some((watcher) => watcher.suspects?.(callId));
  const excerpt = wantsExcerpt ? new Excerpt(limitsFor(file), isAtFault) : undefined;
  let answer = '';
  const see = (event: TraceEvent) => {
    for (const watcher of all) watcher.see(event);
    excerpt?.see(event);
    if (event.type === 'message' && event.role === 'assistant' && !event.subagent) answer = event.text;
    if (trace.events.push(event) > LAST_EVENTS) trace.events.shift();
  };
  let unreadable = 0;
  let halt: Fault | undefined;
  try {
    if (!exists)
      throw new Fault('trace.unreadable', 'matches no file', "correct the pattern; it starts from the plugin's folder");
    ({ unreadable } = await streamTrace(file, see, seeUnreadable));
  } catch (error) {
    const fault = asFault(error);
    halt = new Fault(fault.rule, `the recording ${label} ${fault.message}`, fault.fix, fault.detail);
  }
  if (excerpt) trace.excerpt = { events: excerpt.finish(), unreadable };
  const outcome = { status: 'completed', text: answer, output: tryJson(answer) ?? answer } as const;
  const runs = [];
  for (const { one, watchers } of watched) {
    const mismatches = [
      ...(answer === '' ? withoutAnswer(one) : await matchOutcome(one.expect, outcome)),
      ...watchers.flatMap((watcher) => watcher.mismatches()),
    ];
    runs.push({ one, trace, halt, mismatches: halt ? [] : mismatches });
  }
  const doubts = watched.flatMap(({ one, forbidden }) => forbidden.nearMisses().map((miss) => doubtOf(one, miss)));
  return { runs, unreadable, doubts };
}

/** Some formats keep only the calls, and there `not_contains` would always pass. */
function withoutAnswer({ node }: Case): Mismatch[] {
  const used = OF_ANSWER.filter((matcher) => node.at('expect', matcher).value !== undefined);
  return used.map((matcher) => ({
    field: [matcher],
    reason: `${matcher} cannot be checked, because the recording has no answer`,
    expected: 'a message from the agent',
    actual: 'no message',
    fix: `remove ${matcher}, or use a recording that includes the messages`,
  }));
}

function doubtOf({ node }: Case, { field, written, called }: NearMiss): Problem {
  return {
    rule: 'eval.weak',
    at: node.at('expect', ...field).place,
    message: `${written} matches no call of the session, which did call ${called}`,
    fix: `change it to ${called}, if that is the tool to forbid`,
  };
}
