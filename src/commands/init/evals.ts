// First evals, from calls that really answered in the sandbox. Each is saved as `call --save` does it.
import { rmSync } from 'node:fs';
import { type CallRecord, hasSucceeded, type Step } from '../../calls/record.ts';
import { mapReferences } from '../../calls/references.ts';
import { functionsOf, hintOf, onlyReads, type PluginFunction } from '../../core/tool.ts';
import { namesChange } from '../../core/tool-verbs.ts';
import type { PluginRun, StartingRun } from '../../stages/context.ts';
import { orUndefined } from '../../util/errors.ts';
import { isObject } from '../../util/json.ts';
import { compareText } from '../../util/text.ts';
import { findBestCalls } from '../call/best-input.ts';
import { addCase, findSlot, type NewCase } from '../call/new-case.ts';
import { type TriedCase, tryCases } from '../call/try-cases.ts';

const MOST_EVALS = 10;

/** An eval later runs outside the sandbox and with the user's keys, so it must say that it only reads. */
export function onlyReadsHere({ definition: { name, annotations } }: PluginFunction): boolean {
  return onlyReads(annotations) && !namesChange(name) && hintOf(annotations, 'openWorldHint') !== true;
}

function requiredCount({ definition: { inputSchema } }: PluginFunction): number {
  return isObject(inputSchema) && Array.isArray(inputSchema.required) ? inputSchema.required.length : 0;
}

/** A made-up argument names nothing that exists, so the function that needs the fewest gives the truest answer. */
export const simplestFirst = (functions: PluginFunction[]): PluginFunction[] =>
  functions.toSorted((a, b) => requiredCount(a) - requiredCount(b) || compareText(a.name, b.name));

/** It took no API, and no key that an eval would lack. */
const hasReallyAnswered = (call: CallRecord): boolean =>
  hasSucceeded(call) && !call.observed.requests?.length && !call.observed.isOnInvented && !call.step.keys;

export async function findFirstSteps(run: StartingRun): Promise<Step[]> {
  const steps: Step[] = [];
  for (const server of run.pool.servers) {
    const { listing, planWithin } = server;
    if (!listing || !planWithin) continue;
    const functions = simplestFirst(functionsOf([listing]).filter(onlyReadsHere));
    const own = { name: listing.name, functions: functions.map(({ definition }) => definition) };
    const answered = (await findBestCalls(run, server, own)).filter(hasReallyAnswered).map(({ step }) => step);
    steps.push(...functions.flatMap(({ name }) => answered.filter(({ subject }) => subject.name === name)));
  }
  return steps.slice(0, MOST_EVALS).map((step) => ({ ...step, input: mapReferences(step.input, ({ or }) => or) }));
}

/** Those that pass twice. Their snapshots have been written, and their evals not yet. */
export async function makeFirstCases(run: PluginRun, steps: Step[]): Promise<TriedCase[]> {
  const cases: NewCase[] = [];
  for (const step of steps) {
    const [whole = '', own = ''] = [step.subject.name, step.subject.name.replace(/^[^.]*\./, '')].map(toFileName);
    const isFree = (name: string) => !cases.some((each) => each.evalName.toLowerCase() === name.toLowerCase());
    const evalName = ['first', own].find(isFree) ?? whole;
    // Another tool's file may have that name.
    const added = orUndefined(() =>
      addCase(run.plugin, findSlot(run.plugin, evalName, step), step, { snapshot: true }),
    );
    if (added) cases.push(added);
  }
  const tried = cases.length > 0 ? await tryCases(run, cases) : [];
  for (const { problem, snapshot } of tried) if (problem && snapshot) rmSync(snapshot);
  return tried.filter(({ problem }) => !problem);
}

const toFileName = (name: string): string => name.replace(/[^\w-]+/g, '-').slice(0, 60);
