// Evals over recorded sessions. Each recording is read once, for all the cases, and never held whole.
import type { Case } from '../../plugin/eval.ts';
import { findFiles } from '../../plugin/find-files.ts';
import type { Problem } from '../../report/problem.ts';
import { asFault, Fault } from '../../support/fault.ts';
import { relativePath } from '../../support/files.ts';
import { tryJson } from '../../support/json.ts';
import { count } from '../../support/text.ts';
import { streamTrace } from '../../trace/stream.ts';
import type { Trace, TraceEvent } from '../../trace/trace.ts';
import { Approver } from '../evals/approver.ts';
import type { Bench } from '../evals/bench.ts';
import type { Suite } from '../evals/case.ts';
import { matchOutcome } from '../evals/output.ts';
import type { CaseRun } from '../evals/run.ts';
import { watchersOf } from '../evals/watchers.ts';

const LAST_EVENTS = 30;

/** Every case against every recording that the eval names. */
export async function* checkSessions(bench: Bench, suite: Suite, problems: Problem[]): AsyncGenerator<CaseRun> {
  const { plugin, progress, recordings } = bench;
  const { target, cases, spot } = suite.definition;
  const pattern = recordings.sessionTrace ?? target.name;
  const files = findFiles(pattern, plugin.dir);
  // A glob that matches nothing is read as a path, and so fails as missing.
  for (const file of files.length > 0 ? files : [pattern]) {
    const label = files.length > 0 ? relativePath(plugin.dir, file) : pattern;
    progress.working(`${plugin.name}: eval ${suite.name}, reading ${label}`);
    const named = cases.map((one) => (files.length > 1 ? { ...one, name: `${one.name} (${label})` } : one));
    const { runs, unreadable } = await checkSession(file, label, named, files.length > 0);
    if (unreadable > 0) {
      const message = `${count(unreadable, 'line')} of the recording ${label} could not be read, so calls may be missing`;
      problems.push({
        rule: 'trace.partial',
        at: spot.at('trace').place,
        message,
        fix: 'restore the recording, or remove its damaged lines',
      });
    }
    for (const run of runs) yield { ...run, suite, recording: file, approver: new Approver([]), tapes: {} };
  }
}

async function checkSession(file: string, label: string, cases: Case[], exists: boolean) {
  const watched = cases.map((one) => ({ one, watchers: watchersOf(one.expect) }));
  const all = watched.flatMap(({ watchers }) => watchers);
  const trace: Trace = { format: '', events: [] };
  let answer = '';
  const see = (event: TraceEvent) => {
    for (const watcher of all) watcher.see(event);
    if (event.type === 'message' && event.role === 'assistant' && !event.subagent) answer = event.text;
    if (trace.events.push(event) > LAST_EVENTS) trace.events.shift();
  };
  let unreadable = 0;
  let halt: Fault | undefined;
  try {
    if (!exists)
      throw new Fault('trace.unreadable', 'matches no file', "correct the pattern; it starts from the plugin's folder");
    ({ format: trace.format, unreadable } = await streamTrace(file, see));
    if (trace.events.length === 0)
      throw new Fault('trace.unreadable', 'holds no messages and no calls', 'record the session again');
  } catch (error) {
    const fault = asFault(error);
    halt = new Fault(fault.rule, `the recording ${label} ${fault.message}`, fault.fix, fault.detail);
  }
  const outcome = { status: 'completed', text: answer, output: tryJson(answer) ?? answer } as const;
  const runs = [];
  for (const { one, watchers } of watched) {
    const misses = [...(await matchOutcome(one.expect, outcome)), ...watchers.flatMap((watcher) => watcher.misses())];
    runs.push({ one, trace, halt, misses: halt ? [] : misses });
  }
  return { runs, unreadable };
}
