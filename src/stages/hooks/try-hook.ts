// Runs one hook on each of its samples, and judges it.

import { HOST_TITLES } from '../../core/hosts.ts';
import type { Problem } from '../../core/problem.ts';
import { STOP_EVENTS } from '../../plugin/hooks/events.ts';
import { isForPowerShell } from '../../plugin/hooks/hook.ts';
import { sourceOf } from '../../plugin/hooks/scripts.ts';
import { mayComeOfData } from '../../servers/errors/mistakes.ts';
import { excerpt } from '../../util/text.ts';
import { isInBackground } from './answers/index.ts';
import { type Failure, findFailure } from './failure.ts';
import { type Sample, samplesFor } from './samples/for-hook.ts';
import { found, SLOW_MS, type Trial, type Tried, timeoutOf, tryOn } from './trial.ts';
import { findAbsentInput } from './trials/absent-input.ts';
import { readHookCode } from './trials/code.ts';
import { findBlockedCalls } from './trials/find-blocked.ts';
import { tryLargeEvent } from './trials/large-event.ts';
import { tryWithoutPrograms } from './trials/missing-program.ts';
import { notRun, type Verdict } from './verdict.ts';

/** After this many, Claude Code stops the agent by itself. */
const MOST_SENDINGS_BACK = 8;
const MEANS_TO_BLOCK = /\b(block(ed|ing)?|den(y|ied)|refus\w+|not allowed|forbidden|prohibited)\b/i;
const RUNS_CHECKS =
  /\b((npm|pnpm|yarn|bun|cargo|go|make)["', []{1,4}(run|test|check|build|lint|vet)|pytest|tsc|eslint|ruff)\b/;

const FIXES = {
  'own-file':
    "commit the file, check its #! line, and start its path with the host's plugin root variable in double quotes",
  package: 'remove that dependency, commit a bundle that includes it, or say in README.md how to install it',
  suspect: 'fix the error, or make the hook handle a project like this one',
  crash: "fix the error in the hook's code",
  block: 'exit with 2, and print the reason to stderr',
  exit: 'exit with 0 when there is nothing to do, and with 2 to block',
  slow: 'make it quicker, narrow its matcher, or run it in the background',
};

export async function tryHook(trial: Trial): Promise<Verdict> {
  const { hook, installed } = trial;
  if (isForPowerShell(hook)) return notRun('not-installed', 'it is for PowerShell');
  const samples = samplesFor(hook, installed);
  if (samples.length === 0) return notRun('nothing-to-run', 'no sample event fits its matcher');
  const all: Tried[] = [];
  const verdict = await tryOffline(trial, samples, all);
  const needsApi = verdict.outcome !== 'broken' && all.some(({ run }) => run.failedConnections);
  return needsApi ? tryWithApi(trial, samples, verdict, all) : verdict;
}

/** For a hook that ran on its samples: what it counts on, and what it does under worse conditions. */
async function tryHarder(trial: Trial, all: Tried[]): Promise<Verdict | undefined> {
  const code = readHookCode(trial.hook, trial.plugin);
  const blocked = await findBlockedCalls(trial, all);
  const absent = await findAbsentInput(trial, [...new Set([...all, ...blocked])], code);
  if (absent?.outcome === 'broken') return absent;
  const large = await tryLargeEvent(trial, all, blocked, judge);
  return large ?? (blocked[0] && (await tryWithoutPrograms(trial, blocked[0], code))) ?? absent;
}

/** On invented answers, only an error that no data can cause counts. For any other failure, `offline` stands. */
async function tryWithApi(trial: Trial, samples: Sample[], offline: Verdict, earlier: Tried[]): Promise<Verdict> {
  const standIn = await trial.installed.openStandIn();
  if (!standIn) return offline;
  const readLesson = ({ run }: Tried) => ({ requests: run.requests, complaint: run.stderr });
  let isInOrder = true;
  for (const sample of samples) {
    const attempt = () => tryOn(trial, sample, { standIn });
    const last = await standIn.whileLearning(() => standIn.repeatUntilLearned(attempt, readLesson));
    if (last.run.timedOut) return offline;
    const tried = last.run.requests?.length ? await attempt() : last;
    const verdict = judge(trial, tried);
    if (verdict?.outcome === 'broken' && (!tried.run.requests?.length || !mayComeOfData(tried.run.error)))
      return verdict;
    isInOrder &&= !verdict;
    if (isTooSlowForMore([...earlier, last, tried])) break;
  }
  const isNews = isInOrder && offline.outcome === 'not-run' && !offline.problem;
  return isNews ? { outcome: 'passed', reason: 'it ran on invented answers from its API' } : offline;
}

/** One slow run may be only a busy machine. */
const isTooSlowForMore = (all: Tried[]): boolean => all.length >= 2 && all.every(({ run }) => run.ms > SLOW_MS);

/** Adds each run to `all`. */
async function tryOffline(trial: Trial, samples: Sample[], all: Tried[]): Promise<Verdict> {
  const { hook } = trial;
  let doubt: Verdict | undefined;
  for (const sample of samples) {
    const tried = await tryOn(trial, sample);
    all.push(tried);
    if (tried.run.timedOut)
      return isInBackground(hook, tried.run)
        ? notRun('out-of-time', 'it goes on in the background')
        : slow(trial, tried);
    const verdict = judge(trial, tried);
    if (verdict && verdict.outcome !== 'passed') return verdict;
    doubt ??= verdict;
    if (isTooSlowForMore(all)) break;
  }
  // The fastest run, since a busy machine slows down some and a cache speeds up the rest.
  const fastest = all.reduce((a, b) => (b.run.ms < a.run.ms ? b : a));
  const isSlow =
    fastest.run.ms > Math.min(SLOW_MS, timeoutOf(hook) ?? SLOW_MS) &&
    !isInBackground(hook, fastest.run) &&
    hook.event !== 'Setup';
  const loop = await endlessLoop(trial, all);
  if (loop) return loop;
  // A hook that was too slow for all its samples would use up the time of the others.
  const hasTrials = all.length === samples.length && !trial.plugin.settings.skip.includes('trials');
  const harder = hasTrials ? await tryHarder(trial, all) : undefined;
  if (harder?.outcome === 'broken') return harder;
  return doubt ?? harder ?? (isSlow ? slow(trial, fastest) : { outcome: 'passed' });
}

/** Undefined where nothing is amiss. */
function judge(trial: Trial, tried: Tried): Verdict | undefined {
  const { run, answer, sample } = tried;
  const report = (rule: Problem['rule'], what: string, fix: string) => found(trial, tried, rule, what, fix);
  const failure = findFailure(trial.hook, run, trial.plugin, trial.installed);
  if (failure) return judgeFailure(trial, tried, failure);
  if (answer.flaw) return report('hook.output', answer.flaw.why, answer.flaw.fix);
  if (!answer.hasFailed) return undefined;
  const ending = run.exitCode === undefined ? 'is killed, or prints without end' : `exits with ${run.exitCode}`;
  if (sample.isRisky && answer.decision !== 'deny' && MEANS_TO_BLOCK.test(run.stderr + run.stdout))
    return report('hook.output', `says that it blocks but ${ending}, so the call goes ahead`, FIXES.block);
  return report('hook.exit', `${ending}, which its user sees as an error`, FIXES.exit);
}

function judgeFailure(trial: Trial, tried: Tried, failure: Failure): Verdict {
  const { hook, mayBeSetUp } = trial;
  const what = excerpt(trial.installed.shown(failure.what), 200);
  if (failure.kind === 'outside') return notRun(failure.code, what);
  const { kind } = failure;
  const mayBeInstalled =
    kind === 'package' || (kind === 'own-file' && /node_modules|venv|\/(dist|build|bin)\//.test(what));
  if (mayBeSetUp && mayBeInstalled) return notRun('not-installed', mayBeSetUp);
  const report = (rule: Problem['rule'], words: string) => found(trial, tried, rule, words, FIXES[kind]);
  if (kind === 'own-file') return report('hook.crash', `cannot find a file of its own once installed: ${what}`);
  if (kind === 'package')
    return report('hook.crash', `needs ${failure.name}, which ${HOST_TITLES[hook.host]} does not install`);
  if (kind === 'suspect') return report('hook.exit', `fails in the sample project: ${what}`);
  // Where the gate had to guess the event's input, the hook may count on a field that it lacks.
  return report(tried.sample.isGuess ? 'hook.exit' : 'hook.crash', `crashes: ${what}`);
}

/** A hook that keeps count, and lets go in the end, is no fault. */
async function endlessLoop(trial: Trial, all: Tried[]): Promise<Verdict | undefined> {
  const blocks = ({ answer }: Tried) => answer.decision === 'deny';
  const last = all.at(-1);
  if (!STOP_EVENTS.includes(trial.hook.event) || !last || !all.every(blocks)) return undefined;
  for (let times = all.length; times <= MOST_SENDINGS_BACK; times++)
    if (!blocks(await tryOn(trial, last.sample))) return undefined;
  const fix = 'exit with 0 and print nothing when the event has stop_hook_active: true';
  // In a real project those checks can pass.
  if (RUNS_CHECKS.test(sourceOf(trial.hook, trial.plugin.dir)))
    return found(trial, last, 'hook.exit', "never lets the agent stop while the project's own checks fail", fix);
  return found(trial, last, 'hook.loop', 'blocks every time, so the agent can never stop', fix);
}

function slow(trial: Trial, tried: Tried): Verdict {
  const seconds = `${(tried.run.ms / 1000).toFixed(tried.run.timedOut ? 0 : 1)} s`;
  const what = tried.run.timedOut
    ? `does not end within ${seconds}, with no network`
    : `takes ${seconds}, and its user waits for it`;
  const verdict = found(trial, tried, 'hook.slow', what, FIXES.slow);
  return tried.run.timedOut ? { ...verdict, ...notRun('out-of-time', `it ${what}`) } : verdict;
}
