// The evidence under a finding: the input, what the server said, and an eval that shows it again.
import { MAX_ANSWER_TOKENS, onlyReads } from '../core/tool.ts';
import { excerpt } from '../util/text.ts';
import { type CallLog, type CallRecord, isAnswer, labelOf, type Step } from './record.ts';

const SHOWN_LINES = 12;
const NOISE = /^Node\.js v|^the end of its stderr:$|^\s*[│╭╰]/;
const LONGEST_EVAL = 4000;

export function describeCall({ step, result, observed, error, alone }: CallRecord): string {
  const input = `input${step.valid ? '' : ' (not valid)'}: ${excerpt(JSON.stringify(step.input), 500)}`;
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

/** A failure that needs earlier calls gets a flow. Empty where the eval would be too long to paste. */
export function writeReproduction(log: CallLog, { step, needs = [] }: CallRecord): string {
  const steps = [...needs, step];
  const text = needs.length > 0 ? writeFlow(log, steps) : writeCase(step);
  if (text.length > LONGEST_EVAL) return '';
  const mayWrite = ({ subject }: Step) =>
    subject.kind === 'tool' &&
    !onlyReads(log.subjects.find((each) => labelOf(each) === subject.name)?.definition.annotations);
  const caution = steps.some(mayWrite) ? ' (an eval has your keys, and this function may write)' : '';
  const name = step.subject.name.slice(log.server.length + 1).replace(/[^\w-]+/g, '-');
  return `to see it again${caution}, save this as evals/${name.slice(0, 60)}.yaml:\n${text}`;
}

function writeTarget({ subject: { kind, name } }: Step): string {
  return `${kind}: ${/^[\w.-]+$/.test(name) ? name : JSON.stringify(name)}`;
}

function writeCase(step: Step): string {
  const status = step.valid ? 'completed' : 'failed';
  return `${writeTarget(step)}\ncases: [{ name: smoke, input: ${JSON.stringify(step.input)}, expect: { status: ${status} } }]`;
}

function writeFlow({ calls }: CallLog, steps: Step[]): string {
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
    (step, index) => `    - { id: step${index + 1}, ${writeTarget(step)}, input: ${JSON.stringify(step.input)} }`,
  );
  return ['flow:', '  steps:', ...lines, `cases: [{ name: smoke, expect: { ${expect} } }]`].join('\n');
}
