// Gives one commit a list of steps, strictly in turn, so that all that is seen during a call is that call's.

import { Fault } from '../../core/fault.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import { readsAsMistake } from '../../servers/errors/mistakes.ts';
import { HomeWatch } from '../../servers/home-watch.ts';
import type { Instance } from '../../servers/instance.ts';
import type { NamedFolders } from '../../servers/translator.ts';
import { mapStrings } from '../../util/json.ts';
import { isOrderly } from '../compare.ts';
import { type CallRecord, hasSucceeded, labelOf, type Step } from '../record.ts';
import { isFatal, type Recorder } from '../recorder.ts';
import { ALLOWANCE_MS } from '../schedule.ts';
import { mayWrite } from '../subjects.ts';
import { describeEffects, type Effects } from './effects.ts';

/** One call, as plain JSON. */
export interface Played {
  effects: Effects;
  /** It got an invented answer. */
  standIn?: boolean;
  /** It ended in a programming error, whose words change with the names in the code. */
  hasMistake?: boolean;
  /** It failed, and not as one refuses an input. */
  throws?: boolean;
}

export interface Playback {
  tools: ToolDefinition[];
  /** One for each step. Null for a step that was not sent. */
  calls: (Played | null)[];
}

/** `steady` is applied to each text. The records of the calls are added to the recorder's log. */
export async function play(
  recorder: Recorder,
  steps: Step[],
  steady: (text: string) => string,
): Promise<Playback | Fault> {
  const { instance, log } = recorder;
  const tools = await instance.listTools();
  if (tools instanceof Fault) return tools;
  const folders = nameFolders(instance);
  recorder.allow(ALLOWANCE_MS);
  const calls: Playback['calls'] = [];
  /** A subject that has hung or crashed gets no more steps. */
  const finished = new Set<string>();
  let watch: HomeWatch | undefined;
  for (const step of steps) {
    if (recorder.lacksKeys(step)) {
      await recorder.addKeys(step.keys);
      watch = undefined;
    }
    const isSent = recorder.hasTime && !finished.has(labelOf(step.subject));
    if (isSent) watch ??= await resume(recorder);
    if (!isSent || !watch) {
      calls.push(null);
      continue;
    }
    makeSamplesUnseen(instance, step, watch);
    const { record, reply } = await recorder.callForReply(step, 'compare');
    const found = describeEffects(record, reply, watch.takeChanges(), await instance.takeNotifications());
    const portable = instance.plan.translator.toPortable(found, nameFolders(instance));
    const effects = Object.fromEntries(
      Object.entries(portable).flatMap(([kind, text]) => (text ? [[kind, steady(text)]] : [])),
    );
    log.calls.push(record);
    calls.push({ effects, ...classify(record) });
    const isLate = record.result.status === 'timed-out';
    if (isLate) recorder.hurry(ALLOWANCE_MS);
    if (!isLate && !isFatal(record)) continue;
    finished.add(labelOf(step.subject));
    await recorder.stop();
    watch = undefined;
  }
  return { tools: mapStrings(instance.plan.translator.toPortable(tools, folders), steady), calls };
}

/** The sample files that an input names are the gate's writing, and not the call's. */
function makeSamplesUnseen({ home, plan }: Instance, { input }: Step, watch: HomeWatch): void {
  if (!JSON.stringify(input).includes('${HOME}')) return;
  plan.translator.toServer(input, home);
  watch.takeChanges();
}

/** A path that was an input may be part of an address. */
function nameFolders({ home, plan }: Instance): NamedFolders {
  const [inAddress, ownInAddress] = plan.translator.listRoots(home).map(encodeURIComponent);
  return { HOME: home, 'HOME%': inAddress, 'PLUGIN_ROOT%': ownInAddress };
}

function classify(record: CallRecord): Omit<Played, 'effects'> {
  const { result, observed, error } = record;
  const hasFailed = result.status !== 'answered' && result.status !== 'timed-out';
  return {
    standIn: observed.requests?.some(({ isInvented }) => isInvented) || undefined,
    hasMistake: (error && readsAsMistake(error)) || undefined,
    throws: (hasFailed && !isOrderly(record)) || undefined,
  };
}

/** Starts it if need be. A new process has forgotten what the earlier calls wrote, so those are made again. */
async function resume(recorder: Recorder): Promise<HomeWatch | undefined> {
  const hasWritten = (call: CallRecord) => {
    const subject = recorder.findSubject(call.step);
    return subject && mayWrite(subject) && hasSucceeded(call) && !call.observed.requests?.length;
  };
  if (!(await recorder.start())) return undefined;
  for (const { step } of recorder.log.calls.filter(hasWritten))
    if (recorder.hasTime) await recorder.call(step, 'compare');
  const watch = new HomeWatch(recorder.instance.home);
  watch.takeChanges();
  await recorder.instance.takeNotifications();
  return watch;
}
