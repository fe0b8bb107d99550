// Gives a hook an event with a long text in it, such as a pasted log or a generated file.
import { isObject, type JsonObject } from '../../../util/json.ts';
import type { Sample } from '../samples/for-hook.ts';
import { found, hasBlocked, type Trial, type Tried, tryOn } from '../trial.ts';
import type { Verdict } from '../verdict.ts';

const LINE = 'These are the notes of the week, which go on for a good many lines and have nothing in them.\n';
/** 200 KB: more than a pipe holds (64 KiB), and than Linux allows for one argument or variable (128 KiB). */
const LINES = Math.ceil(200_000 / LINE.length);
/** The fields whose length is up to the user, the model or a file. */
const FREE_TEXT = /^(command|content|new_string|originalFile|prompt|prompt_response|last_assistant_message)$/;
const MOST_SAMPLES = 2;
const FIX = 'read all of stdin, keep the event out of arguments and variables, and under pipefail avoid | grep -q';

type Judge = (trial: Trial, tried: Tried) => Verdict | undefined;

/** `all` are its runs on the usual samples, which `judge` found in order. In `blocked` it blocked a call. */
export async function tryLargeEvent(
  trial: Trial,
  all: Tried[],
  blocked: Tried[],
  judge: Judge,
): Promise<Verdict | undefined> {
  const canGrow = ({ sample }: Tried) => listFreeTexts(sample.event).length > 0;
  const growing = all.filter(canGrow);
  // A file is far more often long than a command is.
  const usual = growing.find(({ sample }) => listFreeTexts(sample.event).includes('content')) ?? growing[0];
  for (const plain of [...new Set([...blocked.filter(canGrow), usual ?? []].flat())].slice(0, MOST_SAMPLES)) {
    const large = await tryOn(trial, lengthen(plain.sample, LINES));
    const failure = large.run.timedOut ? undefined : judge(trial, large)?.problem;
    const isLetThrough = blocked.includes(plain) && !large.run.timedOut && !hasBlocked(large);
    // A guard may refuse what is too long for it to check.
    if (!isLetThrough && (!failure || hasBlocked(large))) continue;

    // The same with one line shows that the size is the cause, and not the added words or an earlier run.
    const small = await tryOn(trial, lengthen(plain.sample, 1));
    if (small.run.timedOut || judge(trial, small) || hasBlocked(small) !== hasBlocked(plain)) continue;
    const condition = `with 200 KB of lines added to ${listFreeTexts(plain.sample.event).join(' and ')}`;
    if (failure?.rule === 'hook.crash')
      return found(trial, large, 'hook.crash', 'crashes on an event of 200 KB', FIX, { condition });
    if (!isLetThrough) return found(trial, large, 'hook.exit', 'fails on an event of 200 KB', FIX, { condition });
    const what = 'lets a call through that it otherwise blocks, once the event has 200 KB';
    return found(trial, large, 'hook.fails-open', what, FIX, { condition });
  }
  return undefined;
}

function listFreeTexts(object: JsonObject): string[] {
  const names = Object.entries(object).flatMap(([key, value]) => {
    if (isObject(value)) return listFreeTexts(value);
    return typeof value === 'string' && FREE_TEXT.test(key) ? key : [];
  });
  return [...new Set(names)];
}

function lengthen(sample: Sample, lines: number): Sample {
  return { ...sample, event: addText(sample.event, LINE.repeat(lines)) };
}

function addText(object: JsonObject, text: string): JsonObject {
  const entries = Object.entries(object).map(([key, value]) => {
    if (isObject(value)) return [key, addText(value, text)];
    if (typeof value !== 'string' || !FREE_TEXT.test(key)) return [key, value];
    return [key, key === 'command' ? addToCommand(value, text) : `${value}\n${text}`];
  });
  return Object.fromEntries(entries);
}

/** The result is still a valid command, or in Codex a valid patch. */
function addToCommand(command: string, text: string): string {
  const patchEnd = '*** End Patch';
  if (command.endsWith(patchEnd)) return command.replace(patchEnd, `${text.replace(/^(?=.)/gm, '+')}${patchEnd}`);
  return `${command}\ncat > notes.txt <<'END'\n${text}END`;
}
