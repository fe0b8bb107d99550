// The evidence under a finding: the input, what the server said, and a command or an eval that shows it again.
import { MAX_ANSWER_TOKENS, onlyReads } from '../core/tool.ts';
import type { JsonObject } from '../util/json.ts';
import { excerpt } from '../util/text.ts';
import { type CallLog, type CallRecord, isAnswer, labelOf, type Step, type Subject } from './record.ts';
import { isInJson, mapReferences } from './references.ts';

const SHOWN_LINES = 12;
const NOISE = /^Node\.js v|^the end of its stderr:$|^\s*[│╭╰]/;
const LONGEST_EVAL = 4000;

export function describeCall({ step, result, observed, error, alone }: CallRecord): string {
  const shown = JSON.stringify(mapReferences(step.input, ({ $from }) => `<from ${$from}>`));
  const input = `input${step.valid ? '' : ' (not valid)'}: ${excerpt(shown, 500)}`;
  const lines = step.subject.kind === 'resource' ? [] : [input];
  // An answer that worked may hold the user's data.
  if (isAnswer(result) && result.tokens <= MAX_ANSWER_TOKENS && !result.lost)
    lines.push(`its answer: ${excerpt(result.text.trim(), 500)}`);
  if (result.status === 'malformed') lines.push(...(/^its answer:\n.*/.exec(result.detail ?? '') ?? []));
  // What overlapping calls printed cannot be told apart. Where the answer names the error, an SDK's traceback adds nothing.
  const isShown = result.status === 'crashed' || (alone && !error?.headline);
  const stderr = (isShown && observed.stderr?.split('\n').filter((line) => !NOISE.test(line))) || [];
  if (stderr.length > 0) lines.push('its stderr:', ...stderr.slice(-SHOWN_LINES).map((line) => excerpt(line, 200)));
  return lines.join('\n');
}

/** Gives the `call` line that makes a step again, or undefined where none can. */
export type CallLineWriter = (step: Step, subjects: readonly Subject[]) => string | undefined;

/** The name and the flags for `plugin-gate call`. Undefined where that cannot make the step, or it is too long to paste. */
export function writeCallArguments(
  { subject, input, valid, api, trial }: Step,
  subjects: readonly Subject[],
): string[] | undefined {
  const json = JSON.stringify(mapReferences(input, ({ or }) => or));
  if (trial?.delivery || json.length > LONGEST_EVAL) return undefined;
  const isAmbiguous = subjects.some(({ kind, name }) => name === subject.name && kind !== subject.kind);
  const isForced = !valid || trial?.hasDefaults;
  return [
    isAmbiguous ? labelOf(subject) : subject.name,
    '--input',
    json,
    ...(api ? ['--api', api] : []),
    ...(isForced ? ['--force'] : []),
  ];
}

/** For a failure that needs earlier calls. Empty where no eval can say it, or it would be too long to paste. */
export function writeFlowReproduction(log: CallLog, { step, needs = [] }: CallRecord): string {
  const steps = [...needs, step];
  const inputs = steps.map((each, index) => toEvalInput(each.input, steps.slice(0, index)));
  if (inputs.includes(undefined)) return '';
  const text = writeFlow(log, steps, inputs);
  if (text.length > LONGEST_EVAL) return '';
  const mayWrite = ({ subject }: Step) =>
    subject.kind === 'tool' &&
    !onlyReads(log.subjects.find((each) => labelOf(each) === subject.name)?.definition.annotations);
  const caution = steps.some(mayWrite) ? ' (an eval has your keys, and this function may write)' : '';
  const name = step.subject.name.slice(log.server.length + 1).replace(/[^\w-]+/g, '-');
  const keys = step.keys ? `list ${Object.keys(step.keys).join(', ')} under env in plugin-gate.yaml, and ` : '';
  return `to see it again${caution}, ${keys}save this as evals/${name.slice(0, 60)}.yaml:\n${text}`;
}

/** Each id as a flow refers to it. Undefined for one that stands in a text, where a flow cannot pick it out. */
function toEvalInput(input: JsonObject, earlier: Step[]): JsonObject | undefined {
  let isPossible = true;
  const written = mapReferences(input, (reference) => {
    const source = earlier.findLastIndex(({ subject }) => labelOf(subject) === reference.$from);
    if (source < 0) return reference.or;
    isPossible &&= isInJson(reference);
    return `\${{ steps.step${source + 1}.output${reference.at} }}`;
  });
  return isPossible ? written : undefined;
}

function writeTarget({ subject: { kind, name } }: Step): string {
  return `${kind}: ${/^[\w.-]+$/.test(name) ? name : JSON.stringify(name)}`;
}

function writeFlow({ calls }: CallLog, steps: Step[], inputs: unknown[]): string {
  // A flow ends at a step that fails, unless the case expects that.
  const isRefused = (step: Step, index: number) =>
    index === steps.length - 1
      ? !step.valid
      : calls.some((call) => call.step === step && call.result.status === 'refused' && !call.result.isUnmarked);
  const refusals = steps.flatMap((step, index) =>
    isRefused(step, index) ? `step${index + 1}: { status: failed }` : [],
  );
  const expect = refusals.length > 0 ? `steps: { ${refusals.join(', ')} }` : 'status: completed';
  const lines = steps.map(
    (step, index) => `    - { id: step${index + 1}, ${writeTarget(step)}, input: ${JSON.stringify(inputs[index])} }`,
  );
  return ['flow:', '  steps:', ...lines, `cases: [{ name: smoke, expect: { ${expect} } }]`].join('\n');
}
