// Finds a hook that asks its event for a field which is not there, in place of one that is.
import { isObject, type JsonObject } from '../../../util/json.ts';
import { isTypo } from '../../../util/text.ts';

/** The names that authors take a field to have. Case and underscores do not count. */
const MISTAKEN_NAMES: Record<string, RegExp> = {
  tool_response: /^(tool)?(result|output|response)s?$/,
  tool_input: /^(tool)?(input|param(eter)?s|arg(ument)?s)$/,
  tool_name: /^tool(type)?$/,
  prompt: /^(user)?(prompt|message|input|query)(text)?$/,
  transcript_path: /^(transcript(file)?|conversation|messages)$/,
  last_assistant_message: /^(last|assistant|final)(message|response)$/,
  hook_event_name: /^(hook)?event(name|type)?$/,
  'tool_input.file_path': /^(path|file(name)?)$/,
  'tool_input.command': /^cmd$/,
  'tool_input.new_string': /^new(str|text|content)$/,
  'tool_response.stdout': /^(output|result|content|text)$/,
};
/** PostToolUse follows only a command that succeeded, and does not say so. */
const EXIT_CODE = /^tool_response\.(exit|return)_?code$/i;

export interface AbsentField {
  path: string;
  /** The field that has what it is after, if one does. */
  meant?: string;
}

/** `events` are all that the hook was given, `read` the paths that it asked for, and `code` its text. */
export function findAbsentField(events: JsonObject[], read: string[], code: string): AbsentField | undefined {
  const given = events.map((event) => listPaths(event));
  const [first = []] = given;
  const isAlwaysGiven = (path: string) => given.every((paths) => paths.includes(path));
  // A path that it names in its code may be read on a branch that no sample takes.
  const isUsed = (path: string) => read.includes(path) || new RegExp(`[."']${nameOf(path)}\\b`).test(code);
  const absent = read.filter((path) => !given.some((paths) => paths.includes(path)));
  for (const path of absent) {
    const meant = first.filter((each) => isAlwaysGiven(each) && isMistakenFor(path, each));
    if (meant.length > 0 && !meant.some(isUsed)) return { path, meant: meant[0] };
    // What belongs in tool_input is often looked for beside it.
    const inner = `tool_input.${path}`;
    if (given.some((paths) => paths.includes(inner)) && !isUsed('tool_input')) return { path, meant: inner };
  }
  const path = absent.find((each) => EXIT_CODE.test(each));
  const readsRest = read.some((each) => each.startsWith('tool_response.') && !absent.includes(each));
  return path && isAlwaysGiven('tool_response.stdout') && !readsRest ? { path } : undefined;
}

function listPaths(object: JsonObject, prefix = ''): string[] {
  return Object.entries(object).flatMap(([key, value]) => [
    prefix + key,
    ...(isObject(value) ? listPaths(value, `${prefix}${key}.`) : []),
  ]);
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('.') + 1);
const simplify = (path: string): string => nameOf(path).replaceAll('_', '').toLowerCase();

function isMistakenFor(path: string, real: string): boolean {
  if (parentOf(path) !== parentOf(real)) return false;
  const name = simplify(path);
  const isMisspelt = name.length > 6 && isTypo(name, simplify(real));
  return name === simplify(real) || isMisspelt || (MISTAKEN_NAMES[real]?.test(name) ?? false);
}
