// Makes a failure small by playing it again: without optional arguments, and without the earlier calls that it does not need.
import { without } from '../servers/inputs/inputs.ts';
import { isObject, listOf } from '../util/json.ts';
import { type CallRecord, isAnswer, type Step, summarise } from './record.ts';
import { isFatal, type Recorder } from './recorder.ts';

type Player = Pick<Recorder, 'log' | 'replay' | 'findSubject'>;

/** The same crash without the optional arguments that it does not need. */
export async function shrinkInput(player: Player, crash: CallRecord): Promise<CallRecord> {
  const schema = player.findSubject(crash.step)?.definition.inputSchema;
  const required = listOf(isObject(schema) && schema.required);
  const optional = crash.step.valid ? Object.keys(crash.step.input).filter((name) => !required.includes(name)) : [];
  let smallest = crash;
  for (const name of optional) {
    const [again] = await player.replay([{ ...smallest.step, input: without(smallest.step.input, name) }], true);
    if (again && isFatal(again)) smallest = again;
  }
  return smallest;
}

/** Ids and times differ from run to run, so words with digits are left out. */
export function isSameFailure(failure: CallRecord, again: CallRecord | undefined): boolean {
  const describe = (call: CallRecord) => `${call.result.status} ${summarise(call).replace(/\b\w*\d\w*/g, '')}`;
  return again?.step === failure.step && describe(again) === describe(failure);
}

/** Where the time runs out, or the failure does not happen again, this gives all the calls that it may need. */
export async function findNeededSteps(player: Player, failure: CallRecord): Promise<Step[]> {
  const recursAfter = async (steps: Step[]) =>
    isSameFailure(failure, (await player.replay([...steps, failure.step], isFatal(failure))).at(-1));
  const earlier = player.log.calls.filter(
    ({ id, result, error }) => id < failure.id && isAnswer(result) && !error?.mistake,
  );
  let needed = earlier.map(({ step }) => step);
  if (needed.length === 0 || (await recursAfter([]))) return [];
  if (!(await recursAfter(needed))) return needed;

  // Leaves out halves, then quarters, and so on down to single steps.
  for (let size = Math.floor(needed.length / 2); size > 0; size = Math.floor(size / 2)) {
    for (let start = 0; start < needed.length; ) {
      const fewer = needed.toSpliced(start, size);
      if (fewer.length > 0 && (await recursAfter(fewer))) needed = fewer;
      else start += size;
    }
  }
  return needed;
}
