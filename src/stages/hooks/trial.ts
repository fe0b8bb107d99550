// What all the trials of one hook share: running it on a sample, and turning a run into a finding.
import { HOST_TITLES } from '../../core/hosts.ts';
import type { Problem } from '../../core/problem.ts';
import type { Hook } from '../../plugin/hooks/hook.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { excerpt } from '../../util/text.ts';
import type { Answer } from './answers/answer.ts';
import { answerOf } from './answers/index.ts';
import type { HookRun, InstalledPlugin, RunOptions } from './installed.ts';
import type { Sample } from './samples/for-hook.ts';
import type { Verdict } from './verdict.ts';

export const SLOW_MS = 2000;
const LONGEST_MS = 10_000;
const WARNINGS = ['hook.exit', 'hook.slow', 'hook.fails-open'];

export interface Trial {
  hook: Hook;
  plugin: Plugin;
  installed: InstalledPlugin;
  /** Why a missing file or package may be there on a user's machine. */
  mayBeSetUp?: string;
}

export interface Tried {
  sample: Sample;
  run: HookRun;
  answer: Answer;
}

/** In milliseconds. */
export function timeoutOf({ host, node }: Hook): number | undefined {
  const { value } = node.at(host === 'copilot' && node.at('timeoutSec').value ? 'timeoutSec' : 'timeout');
  if (typeof value !== 'number' || value <= 0) return undefined;
  return host === 'gemini' ? value : value * 1000;
}

export async function tryOn({ hook, installed }: Trial, sample: Sample, options?: RunOptions): Promise<Tried> {
  const limit = Math.min(LONGEST_MS, Math.max(SLOW_MS, timeoutOf(hook) ?? LONGEST_MS));
  const run = await installed.run(hook, sample.event, limit, options);
  return { sample, run, answer: answerOf(hook, run) };
}

export const hasBlocked = ({ answer }: Tried): boolean => answer.decision === 'deny' || answer.decision === 'ask';

/** Whether its host, the model or the user got anything from it. */
export const hasSpoken = (tried: Tried): boolean => hasBlocked(tried) || tried.answer.text.trim() !== '';

interface FindingOptions {
  severity?: Problem['severity'];
  /** What it takes, beside the eval, to see it again. It reads on from "as an eval ". */
  condition?: string;
}

/** `what` reads on from "the hook ". */
export function found(
  { hook, installed }: Trial,
  { sample, run }: Tried,
  rule: Problem['rule'],
  what: string,
  fix: string,
  { severity, condition }: FindingOptions = {},
): Verdict {
  const isError = severity !== 'warning' && !WARNINGS.includes(rule);
  const streams = Object.entries({ stdout: run.stdout, stderr: run.stderr }).filter(([, text]) => text.trim());
  const anEval = condition ? `an eval ${condition}` : 'an eval';
  const detail = [
    ...streams.map(([name, text]) => `${name}: ${text.trim().split('\n').slice(-12).join('\n').slice(-800)}`),
    ...(run.requests?.length ? ['its requests got invented answers'] : []),
    `exit code: ${run.exitCode ?? 'none'}`,
    `to see it again, as ${anEval}: { hook: ${hook.event}, cases: [{ name: again, input: ${JSON.stringify(sample.given)} }] }`,
  ];
  return {
    outcome: isError ? 'broken' : 'passed',
    reason: excerpt(`it ${what}`, 240),
    cause: `${rule} ${fix} ${what}`,
    problem: {
      rule,
      severity,
      at: hook.command.valuePlace,
      message: `in ${HOST_TITLES[hook.host]}, the ${hook.event} hook ${what}`,
      fix,
      detail: installed.shown(detail.join('\n').replaceAll(`"${installed.project}/`, '"')),
    },
  };
}
