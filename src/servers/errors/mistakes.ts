// Tells a programming error from an error that its author meant, by the runtimes' own messages and the plugin's sources.
import { basename } from 'node:path';
import type { Sources } from '../../plugin/sources.ts';
import { mapStrings } from '../../util/json.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import { anyOf } from '../../util/text.ts';
import { findMissingPackage } from './lacks.ts';
import type { ParsedError } from './parse.ts';

/** A `bug` happens with any data. A `suspect` is also what a missing record, service or earlier step would give. */
export type Mistake = 'bug' | 'suspect';

export type SourceFacts = Pick<Sources, 'has' | 'matches' | 'isOptionalPackage'>;

const UNDEFINED_NAME = /(?:^|: |\bname ')([A-Za-z_$][\w$]*)'? is not defined/m;

/** No value that the code is given can cause these. The first group of each is the name that it quotes, if any. */
const OF_CODE_ALONE = [
  UNDEFINED_NAME,
  /Cannot access '([\w$]+)' before initialization|Assignment to constant variable/,
  /(?:Cannot find (?:module|package)|No module named|cannot import name|does not provide an export named) '([^']+)'/,
  /is not JSON serializable|Unable to serialize unknown type|serialize a BigInt|Converting circular structure/,
  /takes \d+ positional arguments? but|can't be used in 'await' expression|'coroutine' object/,
  /module '[\w.]+' has no attribute '(\w+)'/,
  /(?:^|: )(this\.[\w$#]+|\[\]\.\w+|process\.env\.\w+\.\w+|\(0 ?, [\w$.]+\)) is not a (?:function|constructor)/m,
  /asyncio\.run\(\) cannot be called|requires 'new'|cannot be invoked without 'new'/,
];

/** No input that fits a schema causes these, but an API's answer of the wrong shape can. */
const BUGS = [
  ...OF_CODE_ALONE,
  /got an unexpected keyword argument '(\w+)'|missing \d+ required (?:positional|keyword-only) argument/,
  /can only concatenate \w+ \(not "(?!NoneType)/,
  /'(?!NoneType')[A-Z]\w+' object has no attribute '(\w+)'/,
  /(?:^|: )([\w$]+) is not a (?:function|constructor)/m,
  /Output validation error|has an output schema but no structured content|validation errors? for \w+Output\b/,
  /Invalid tools\/call result/,
];

export const mayComeOfData = ({ message }: ParsedError): boolean =>
  !OF_CODE_ALONE.some((pattern) => pattern.test(message));

const SUSPECTS = anyOf(
  /Cannot (read|set) propert|Cannot destructure|is not a function|is not iterable|nil pointer dereference/,
  /object has no attribute|object is not (subscriptable|callable|iterable)|cannot access local variable/,
  /referenced before assignment|unsupported operand type|can only concatenate|Maximum call stack|maximum recursion depth/,
);

/** Whoever is at fault, its words are the runtime's. */
export const readsAsMistake = ({ message }: ParsedError): boolean => SUSPECTS.test(message);

/** `input` is what the failing code was given. */
export function findMistake({ message }: ParsedError, sources: SourceFacts, input: unknown = {}): Mistake | undefined {
  const bug = BUGS.map((pattern) => pattern.exec(message)).find(Boolean);
  // No data takes a function away from a module.
  const owner = /(?:^|: )(\w+)\.\w+ is not a function/.exec(message)?.[1];
  if (owner && sources.matches(new RegExp(`import (\\* as )?${owner} from ['"]node:|import \\* as ${owner} from`)))
    return 'bug';
  if (!bug) return SUSPECTS.test(message) ? 'suspect' : undefined;

  const [words, name] = bug;
  // Pydantic refuses an error's text as the output, which happens only after another failure.
  if (name === undefined) return /input_value=\W*(error|failed)/i.test(message) ? 'suspect' : 'bug';
  if (isFromInput(name, input, sources) || sources.has(words.replace(/^: /, ''))) return undefined;
  const missing = findMissingPackage(message);
  if (missing && sources.isOptionalPackage(missing)) return undefined;
  if (UNDEFINED_NAME.test(message) && !/ReferenceError|name '/.test(message) && isSetting(name, sources))
    return undefined;
  // A variable that was filled from a table is no function only where the key was wrong.
  const lookUp = new RegExp(`\\b${escapeRegExp(name)} = [\\w$.]+(\\[|\\.(get|find)\\()`);
  return words.endsWith('is not a function') && sources.matches(lookUp) ? 'suspect' : 'bug';
}

/** For a function that runs the code, or loads the module, that it is given. */
function isFromInput(name: string, input: unknown, sources: SourceFacts): boolean {
  const given: string[] = [];
  mapStrings(input, (text) => {
    given.push(text);
    return text;
  });
  const last = basename(name);
  // A short text, such as the id "1", is in many a name by chance, so it must stand apart.
  const holds = (text: string) => (text.length >= 3 ? last.includes(text) : last.match(/[a-z\d]+/gi)?.includes(text));
  const isBuiltFrom = (text: string) => holds(text) && !sources.has(last);
  return given.some((text) => text === name || text.split(/[^\w$]+/).includes(name) || isBuiltFrom(text));
}

/** Authors write "API_KEY is not defined" too. The runtime says it only of a name that the code uses and never declares. */
function isSetting(name: string, sources: SourceFacts): boolean {
  if (!/^[A-Z]/.test(name)) return false;
  if (sources.has(' is not defined')) return true;
  const own = escapeRegExp(name);
  const isUsed = sources.matches(new RegExp(`(?<![\\w$.'"\`])${own}(?![\\w$'"\`])`));
  const isDeclared = sources.matches(new RegExp(`\\b${own}\\s*[=:][^=]|[{,] ?${own}\\b[^=;]{0,200}\\} ?=`));
  return name.includes('_') && (!isUsed || isDeclared);
}
