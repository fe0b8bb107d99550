// The steps that both commits get, taken from the calls that were made up for the base.

import { type CallLog, type CallRecord, groupBySubject, hasSucceeded, labelOf, type Step } from '../../calls/record.ts';
import type { ApiTrouble } from '../../servers/exchange.ts';
import type { Guess } from '../../servers/guess/pin.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { Learned } from '../../servers/stand-in/learned.ts';
import { mapStrings } from '../../util/json.ts';
import type { StartingRun } from '../context.ts';
import { chooseOtherSettings, type OtherSettings, teachWithSettings } from './other-settings.ts';
import type { Job } from './playback.ts';

/** A function that took this long is played once. */
const SLOW_MS = 2000;
const PLAIN_WORD = 'test';
const TROUBLES: ApiTrouble[] = ['404', '500', 'empty'];

export interface Script {
  server: string;
  steps: Step[];
  /** One call of each subject, for a second process that has `settings`. */
  firstSteps: Step[];
  settings: OtherSettings;
  guess?: Guess;
  /** Missing where it never tried the network. */
  learned?: Learned;
}

export async function writeScript(run: StartingRun, server: PooledServer, log: CallLog): Promise<Script> {
  const slow = new Set<string>();
  const calls = log.calls.filter(({ step, result, ms, isUnexplained }) => {
    const isLeftOut = isUnexplained || result.status === 'timed-out' || slow.has(labelOf(step.subject));
    if (ms > SLOW_MS) slow.add(labelOf(step.subject));
    return !isLeftOut;
  });
  const steps = calls.map(({ step }) => step);
  const failing = TROUBLES.flatMap((api) => steps.flatMap((step) => (step.api ? { ...step, api } : [])));
  const isPlain = ({ step }: CallRecord) => step.valid && !step.api;
  const firsts = groupBySubject({ ...log, calls: calls.filter(isPlain) }).flatMap(
    ([, own]) => own.find(hasSucceeded) ?? own[0] ?? [],
  );
  const firstSteps = firsts.sort((a, b) => a.id - b.id).map(({ step }) => step);
  const settings = await chooseOtherSettings(run, server);
  await teachWithSettings(run, server, settings, firstSteps);
  return {
    server: log.server,
    steps: [...steps.flatMap((step) => (firstSteps.includes(step) ? [step, ...tellApart(step)] : step)), ...failing],
    firstSteps,
    settings,
    guess: server.guess,
    learned: server.plan?.standIn?.learned,
  };
}

/** Where several arguments have the same plain word, two that were swapped would not show. */
function tellApart(step: Step): Step[] {
  const times = JSON.stringify(step.input).split(`"${PLAIN_WORD}"`).length - 1;
  return (times > 1 ? [0, 1] : []).map((shift) => {
    let place = times - shift;
    const nextWord = () => {
      const number = place++ % times;
      return number === 0 ? PLAIN_WORD : `${PLAIN_WORD}${number + 1}`;
    };
    return { ...step, input: mapStrings(step.input, (text) => (text === PLAIN_WORD ? nextWord() : text)) };
  });
}

/** The one with the usual settings first. */
export function listJobs(
  { server, steps, firstSteps, settings, guess }: Script,
  learned: Learned | undefined,
): [Job, Job] {
  return [
    { server, steps, guess, learned },
    { server, steps: firstSteps, settings, guess, learned },
  ];
}
