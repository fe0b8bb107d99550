// The cases of a `hook` eval. Each must hold in every host that loads a hook for its event.
import { isDeepStrictEqual } from 'node:util';
import { Fault } from '../../core/fault.ts';
import { HOST_TITLES, type HostName } from '../../core/hosts.ts';
import type { TraceEvent } from '../../core/trace.ts';
import type { Case } from '../../plugin/eval.ts';
import { objectOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { type Decided, decide, openSession } from '../hooks/decide.ts';
import { hostsFor } from '../hooks/events-for.ts';
import type { InstalledPlugin } from '../hooks/installed.ts';
import { Approver } from './approver.ts';
import { notRun, type Suite } from './case.ts';
import type { EvalContext } from './context.ts';
import type { Mismatch } from './mismatch.ts';
import { matchOutcome } from './output.ts';
import type { CaseRun } from './run-eval.ts';

export async function* runHookCases(context: EvalContext, suite: Suite): AsyncGenerator<CaseRun> {
  const { plugin, withheld } = context;
  const { cases, isolate, target } = suite.definition;
  const sessions = new Map<HostName, InstalledPlugin>();
  const closeAll = () => {
    for (const session of sessions.values()) session.remove();
    sessions.clear();
  };

  async function runCase(one: Case): Promise<CaseRun> {
    if (withheld)
      throw new Fault(
        'eval.blocked',
        `its hooks were not run, since ${withheld}`,
        'run the gate on the pull_request event, where plugin code may run',
      );
    const given = objectOf(one.input);
    const events: TraceEvent[] = [];
    const mismatches: Mismatch[] = [];
    let text = '';
    const hosts = hostsFor(plugin, target.name, given);
    if (hosts.length === 0)
      throw new Fault(
        'eval.blocked',
        `only a skill has a hook for ${target.name}`,
        "move the hook to the plugin's hooks.json",
      );
    for (const host of hosts) {
      const session = sessions.get(host) ?? (await openSession(context, host, target.name, one));
      sessions.set(host, session);
      const decided = await decide(plugin, session, target.name, given);
      text = decided.text;
      events.push(...eventsOf(decided, session, given));
      const found = await mismatchesOf(one, decided, session);
      mismatches.push(...found.map((each) => ({ ...each, reason: `in ${HOST_TITLES[host]}, ${each.reason}` })));
    }
    const trace = { events, outcome: { status: 'completed', output: text, text } } as const;
    return { trace, approver: new Approver([]), cassettes: {}, suite, one, mismatches };
  }

  let setUp: unknown;
  try {
    for (const one of cases) {
      // SessionStart hooks see the files and variables too, so other ones take a new session.
      if (isolate === 'case' || !isDeepStrictEqual(setUp, [one.files, one.env])) closeAll();
      setUp = [one.files, one.env];
      yield await runCase(one).catch((error) => ({ ...notRun(error), suite, one, mismatches: [] }));
    }
  } finally {
    closeAll();
  }
}

function eventsOf({ runs }: Decided, session: InstalledPlugin, input: unknown): TraceEvent[] {
  return runs.flatMap(({ hook, run, answer }): TraceEvent[] => {
    const id = `${hook.host} ${hook.node.label}`;
    const text = session.shown(`exit ${run.exitCode ?? 'none'}: ${run.stdout}${run.stderr}`.trim());
    return [
      { type: 'call', id, name: excerpt(hook.command.text ?? '', 80), input },
      { type: 'result', id, ok: !answer.hasFailed && !answer.flaw, text },
    ];
  });
}

function describeRun({ hook, run }: Decided['runs'][number], session: InstalledPlugin): string {
  const ending = run.timedOut ? 'did not end' : `exit ${run.exitCode ?? 'none'}`;
  const streams = Object.entries({ stdout: run.stdout.trim(), stderr: run.stderr.trim() }).filter(([, text]) => text);
  const output = streams.map(([name, text]) => `\n  ${name}: ${excerpt(session.shown(text), 300)}`).join('');
  return `${excerpt(hook.command.text ?? '', 120)}: ${ending}${output || ', no output'}`;
}

async function mismatchesOf({ expect }: Case, decided: Decided, session: InstalledPlugin): Promise<Mismatch[]> {
  const { decision, text, runs, trouble } = decided;
  const actual =
    runs.length === 0
      ? "decision none: no hook's matcher fits"
      : [`decision ${decision}, from these hooks:`, ...runs.map((each) => describeRun(each, session))].join('\n');
  const expected = `decision ${expect.decision}`;
  if (trouble) return [{ field: ['decision'], reason: `a hook ${trouble}`, expected: 'every hook answers', actual }];
  if (expect.decision && expect.decision !== decision) {
    const reason =
      runs.length === 0
        ? "no hook's matcher fits, so nothing is decided"
        : `the decision is ${decision}, not ${expect.decision}`;
    return [{ field: ['decision'], reason, expected, actual }];
  }
  return matchOutcome(expect, { status: 'completed', output: text, text });
}
