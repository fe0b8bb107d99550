// What an error's text says of its cause. Servers hand back little more than a message, so the words are all there is.
import { existsSync } from 'node:fs';
import { escapeRegExp } from '../util/secrets.ts';

export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const NETWORK = anyOf(
  /\bE(NOTFOUND|AI_AGAIN|CONNREFUSED|CONNRESET|NETUNREACH|HOSTUNREACH|TIMEDOUT)\b|net::ERR_/,
  /fetch failed|getaddrinfo|name resolution|name or service not known|no such host|(could not|failed to) resolve|error connecting/,
  /connection (refused|error|failed|attempt|is closed)|Connect(ion)?(Error|Timeout)|max retries exceeded|dial tcp/,
  /network (error|is (unreachable|down))|(not|n't|unable to|failed to) connect|Error \d+ connecting|socket hang up/,
  /error sending request|constructor '(ClientRequest|TLSSocket|Socket)'/,
);

/** A program that is not there, or a place that the sandbox does not let it write to. */
const MACHINE = anyOf(
  /spawn(Sync)? \S+ ENOENT|command not found|sh: \d+: \S+: not found|executable (doesn't exist|file not found)/,
  /in _execute_child|not installed|\binstall\b|(npm|uv) add\b/,
  /\bE(ROFS|ACCES|PERM|XDEV)\b|read-only file system|permission denied|operation not permitted|cross-device link/,
);

/** No input can cause these, unless it is the very name that they quote, which is their first group. */
const BUGS = [
  /(?:^|: |\bname ')([A-Za-z_$][\w$]*)'? is not defined/m,
  /Cannot access '([\w$]+)' before initialization|Assignment to constant variable/,
  /(?:Cannot find (?:module|package)|No module named|cannot import name|does not provide an export named) '([^']+)'/,
  /is not JSON serializable|Unable to serialize unknown type|serialize a BigInt|Converting circular structure/,
  /got an unexpected keyword argument '(\w+)'|missing \d+ required (?:positional|keyword-only) argument/,
  /takes \d+ positional arguments? but|can't be used in 'await' expression|'coroutine' object/,
  /(?:module '[\w.]+'|'(?!NoneType')[A-Z]\w+' object) has no attribute '(\w+)'/,
  /(?:^|: )([\w$]+|this\.[\w$#]+|\(0 ?, [\w$.]+\)) is not a (?:function|constructor)/m,
  /Output validation error|has an output schema but no structured content|validation errors? for \w+Output\b/,
  /Invalid tools\/call result|asyncio\.run\(\) cannot be called|requires 'new'|cannot be invoked without 'new'/,
];

/** Programming errors too, but a missing record, service or earlier step gives the same. */
const SUSPECTS = anyOf(
  /Cannot (read|set) propert|Cannot destructure|is not a function|is not iterable|nil pointer dereference/,
  /object has no attribute|object is not (subscriptable|callable|iterable)|cannot access local variable/,
  /referenced before assignment|unsupported operand type|Maximum call stack|maximum recursion depth/,
);

/** An error that nothing caught, as the usual runtimes end with it. */
export const UNCAUGHT =
  /^Traceback \(most recent call last\)|^Node\.js v\d+|^Bun v\d|^panic: |panicked at |Segmentation fault|^jq: error/m;

export type Cause = 'network' | 'machine' | 'bug' | 'suspect' | 'other';

export interface Circumstances {
  input: unknown;
  /** What the server wrote to stderr meanwhile. */
  log: string;
  /** Whether the plugin's own sources have this text, so that it may be a message of its author's. */
  isInSources(text: string): boolean;
}

/** For the end of a process, where all there is to go by is its stderr. */
export function outsideCause(text: string): 'network' | 'machine' | undefined {
  // Some loggers wrap their lines.
  if (NETWORK.test(text.replace(/\s+/g, ' '))) return 'network';
  return MACHINE.test(text) ? 'machine' : undefined;
}

export function causeOf(text: string, circumstances: Circumstances): Cause {
  const outside = outsideCause(text);
  if (outside) return outside;
  const earlier = outsideCause(circumstances.log);
  const bug = BUGS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!bug) return earlier ?? (SUSPECTS.test(text) ? 'suspect' : 'other');

  const [, name] = bug;
  // A function that runs the code, or loads the module, that it is given.
  if (name && textsIn(circumstances.input).some((text) => name.includes(text))) return 'other';
  // The file is there, and the sandbox did not show it.
  if (name?.startsWith('/') && existsSync(name)) return 'machine';
  const isOwnWording = bug[0].endsWith('is not defined') && !/ReferenceError|name '/.test(text);
  if (isOwnWording && (/^[A-Z]/.test(name ?? '') || circumstances.isInSources(`${name} is not defined`)))
    return name?.includes('_') || circumstances.isInSources(' is not defined') ? 'other' : 'bug';
  // It went wrong while it dealt with another failure, which its users seldom see.
  const isOfErrorPath = earlier !== undefined || /input_value=\W*(error|failed)/i.test(text);
  return isOfErrorPath ? 'suspect' : 'bug';
}

/** The values of an input that are texts, and long enough to be told from a coincidence. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.length >= 3 ? [value] : [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The package that Node.js or Python did not find. */
export function missingPackageIn(text: string): string | undefined {
  const found = /Cannot find (?:package|module) '((?:@[\w.-]+\/)?\w[\w.-]*)|No module named '(\w+)/.exec(text);
  return found?.[1] ?? found?.[2];
}

/** Some servers catch every error, and give its message as an ordinary answer. */
export const readsAsError = (text: string): boolean =>
  text.length < 1000 &&
  /^\W{0,8}(error|failed|exception|an? (unexpected )?error|unexpected error|\w+Error)\b/i.test(text);

/** `strangerText` is the answer to a tool that does not exist. */
export function saysUnknown(text: string, name: string, strangerText: string | undefined): boolean {
  const own = `\\W+${escapeRegExp(name)}(?![\\w-])`;
  const thing = '(tool|function|prompt|method)';
  const before = `(unknown|no such|unsupported|unrecogni[sz]ed|no handler for) ${thing}( name)?|${thing} not (found|implemented)`;
  const after = `\\W+(is |was )?(not (found|registered|implemented)|unknown|does not exist)`;
  if (new RegExp(`(${before})${own}|${thing}${own}${after}`, 'i').test(text)) return true;
  return text === strangerText && new RegExp(before, 'i').test(text);
}
