// Finds a hook that counts on a field or a variable which its host never gives.
import { type Hook, hooksOf } from '../../../plugin/hooks/hook.ts';
import { scriptsOf } from '../../../plugin/hooks/scripts.ts';
import { type JsonObject, objectOf } from '../../../util/json.ts';
import { listSome } from '../../../util/text.ts';
import type { InstalledPlugin } from '../installed.ts';
import { sampleEvent } from '../samples/event.ts';
import { found, hasSpoken, type Trial, type Tried, tryOn } from '../trial.ts';
import type { Verdict } from '../verdict.ts';
import { findAbsentField } from './absent-fields.ts';
import { type Reads, watchReads } from './watch-reads.ts';

/** What an event is about. A hook that misses one of these has nothing to work on. */
const SUBJECT = /^(tool_(name|input|response)|prompt)\b/;
const READS_VARIABLE = /(?:\$\{?|\benv\.|\b(?:env|environ|ENV)(?:\[|\.get\()["']|\bgetenv\(["'])([A-Z][A-Z\d_]+)/g;
/** No host puts any part of the event in a variable. */
const OF_THE_EVENT =
  /^(CLAUDE_(CODE_|HOOK_)?|CODEX_|GEMINI_)?(TOOL_(NAME|INPUT|ARGS|PARAMS|OUTPUT|RESULT|RESPONSE)\w*|USER_PROMPT)$|^CLAUDE_(FILE_PATHS?|PROMPT|(BASH_)?COMMAND)$/;
/** A hook that ended early on every sample may still have this to fall back on. */
const READS_STDIN = /[./]stdin\b|\bSTDIN\b|\$\((timeout \S{1,9} )?cat( -)?( 2>|\))|readFileSync\(0/;
const OF_A_FOLDER = /^(?:(?:CLAUDE|CODEX|GEMINI|CURSOR|COPILOT)_(?:CODE_)?)?(PLUGIN|PROJECT)_(?:ROOT|DIR|PATH)$/;
const READ_STDIN = 'read the event as JSON from stdin';

/** `all` are its runs on the usual samples, and `code` is its text. */
export async function findAbsentInput(trial: Trial, all: Tried[], code: string): Promise<Verdict | undefined> {
  const [first] = all;
  if (!first) return undefined;
  const byTool = new Map(all.toReversed().map(({ sample }) => [sample.event.tool_name, sample]));
  const reads: Reads[] = [];
  for (const sample of byTool.values()) reads.push(await watchReads(trial, sample));

  const isIdle = !all.some(hasSpoken);
  const report = (what: string, fix: string, isFatal: boolean) =>
    found(trial, first, 'hook.absent-input', what, fix, { severity: isIdle && isFatal ? undefined : 'warning' });
  const events = all.map(({ sample }) => sample.event);
  const ofOtherEvents = listOtherEventsFields(trial).filter((name) => !(name in first.sample.event));
  const read = reads.flatMap(({ fields }) => fields).filter((path) => !ofOtherEvents.includes(path));
  const field = findAbsentField(events, read, code);
  if (field) {
    const fix = field.meant ? `read ${field.meant}` : 'handle a command that failed at the event PostToolUseFailure';
    // After a file is written, a hook can do its work with no look at the result.
    const isAside = field.meant?.startsWith('tool_response') && events.every(isOfWrite);
    return report(`reads ${field.path}, which its event never has`, fix, SUBJECT.test(field.meant ?? '') && !isAside);
  }

  const unset = listUnsetVariables(code, trial);
  const ofEvent = unset.find((name) => OF_THE_EVENT.test(name));
  if (ofEvent && !READS_STDIN.test(code) && reads.every(({ ignoresEvent }) => ignoresEvent))
    return report(`reads the variable ${ofEvent}, which its host never sets`, READ_STDIN, true);
  return isIdle ? tryWithVariables(trial, all, unset) : undefined;
}

const isOfWrite = ({ tool_name: tool }: JsonObject): boolean => /write|edit|replace|patch/i.test(String(tool));

/** A script that handles several events may take the fields of them all before it looks at which one it has. */
function listOtherEventsFields({ hook, plugin, installed }: Trial): string[] {
  const listFiles = (each: Hook) => scriptsOf(each, plugin.dir).flatMap(({ file }) => file ?? []);
  const own = listFiles(hook);
  return hooksOf(plugin)
    .filter((other) => other.host === hook.host && listFiles(other).some((file) => own.includes(file)))
    .flatMap((other) => Object.keys(sampleEvent(installed, other.event)));
}

/** Those that the code reads, and that neither it nor its host sets. */
function listUnsetVariables(code: string, { installed }: Trial): string[] {
  const names = new Set(Array.from(code.matchAll(READS_VARIABLE), ([, name = '']) => name));
  const isSetByCode = (name: string) =>
    new RegExp(`\\b${name}=(?!"?\\$\\{?${name}(:?-)?\\}?"?\\s)|\\b(read|for) [\\w -]{0,80}\\b${name}\\b`).test(code);
  const isOfHost = (name: string) => OF_THE_EVENT.test(name) || OF_A_FOLDER.test(name);
  return [...names].filter((name) => isOfHost(name) && !(name in installed.env) && !isSetByCode(name));
}

/** For a hook that does nothing. If it answers once the variables are set, it depends on them. */
async function tryWithVariables(trial: Trial, all: Tried[], names: string[]): Promise<Verdict | undefined> {
  const { hook, plugin, installed } = trial;
  for (const { sample } of names.length > 0 ? all : []) {
    const env = Object.fromEntries(names.map((name) => [name, chooseValue(name, sample.event, installed)]));
    const tried = await tryOn(trial, sample, { env });
    if (!hasSpoken(tried) || tried.answer.hasFailed) continue;
    const without = await tryOn(trial, sample);
    if (without.run.timedOut || hasSpoken(without)) return undefined;
    // A script that several hosts share may use a variable to run in only one of them.
    const severity = hooksOf(plugin).some(({ host }) => host !== hook.host) ? 'warning' : undefined;
    const what = `does nothing without ${listSome(names, 3)}, which its host never sets`;
    const own = Object.keys(installed.env).filter((name) => OF_A_FOLDER.test(name));
    const fix = names.some((name) => OF_THE_EVENT.test(name)) ? READ_STDIN : `use its host's own: ${listSome(own)}`;
    return found(trial, without, 'hook.absent-input', what, fix, { severity });
  }
  return undefined;
}

/** What the hook's author took the variable to hold. */
function chooseValue(name: string, event: JsonObject, { root, project }: InstalledPlugin): string {
  const input = objectOf(event.tool_input);
  const meanings: [RegExp, unknown][] = [
    [/PLUGIN/, root],
    [/PROJECT/, project],
    [/FILE_PATH/, input.file_path],
    [/COMMAND/, input.command],
    [/PROMPT/, event.prompt],
    [/NAME/, event.tool_name],
    [/OUTPUT|RESULT|RESPONSE/, event.tool_response],
    [/TOOL/, event.tool_input],
  ];
  const value = meanings.find(([pattern]) => pattern.test(name))?.[1] ?? '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
