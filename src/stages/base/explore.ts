import { type CallRecord, groupBySubject, isAnswer, labelOf, summarise } from '../../calls/record.ts';
import { listSubjects } from '../../calls/subjects.ts';
import type { ServerListing } from '../../core/tool.ts';
import type { StartingRun } from '../context.ts';

import { makeUpCalls, NotStarted } from '../made-up-calls.ts';
import { type Script, writeScript } from './script.ts';

export interface BaseRun {
  listings: ServerListing[];
  /** The valid calls that got an answer or a refusal. Missing where none were asked for. */
  calls?: CallRecord[];
  /** One for each server that was called. */
  scripts?: Script[];
  /** Why some or all of its servers did not run. */
  trouble?: string;
  /** The functions that gave no answer in time, or were not reached. */
  late?: string[];
}

export async function callAll(run: StartingRun): Promise<Pick<BaseRun, 'calls' | 'scripts' | 'late'>> {
  const calls: CallRecord[] = [];
  const scripts: Script[] = [];
  const late: string[] = [];
  for (const server of run.pool.servers) {
    const { listing } = server;
    if (!listing) continue;
    const called = await makeUpCalls({ run, server, listing, finish: (scheduler) => scheduler.settle() });
    const log = called instanceof NotStarted ? { subjects: listSubjects(listing, []), calls: [] } : called;
    for (const [subject, own] of groupBySubject(log))
      if (own.length > 0 ? own.some(({ step, result }) => result.status === 'timed-out' && !step.api) : !subject.whyNot)
        late.push(labelOf(subject));
    calls.push(...log.calls.filter(({ plan }) => plan === 'valid').flatMap(trim));
    if (!(called instanceof NotStarted)) scripts.push(await writeScript(run, server, called));
  }
  return { calls, scripts, late };
}

/** Keeps what the search for regressions needs, which is no answer and no log. */
function trim(call: CallRecord): CallRecord[] {
  const { result, observed } = call;
  if (!isAnswer(result)) return [];
  const text = result.status === 'refused' ? summarise(call) : '';
  return [
    {
      ...call,
      error: undefined,
      result: { ...result, text, lost: undefined },
      observed: { ...observed, stderr: undefined, asides: undefined, requests: undefined },
    },
  ];
}
