// What a server that did not start says that it wants.
import type { ServerSpec } from '../../plugin/server.ts';
import { outsideCause } from '../causes.ts';

const VARIABLE = /(?<![\w./-])[A-Z][A-Z\d]*(?:_[A-Z\d]+)+(?![\w.]\w)/g;
const ASKS =
  /requir|missing|not (set|provided|defined|found|configured|specified)|must|please|provide|\bset\b|KeyError|environ|\benv\b/i;
/** Error codes, and what every process has. */
const NOT_WANTED = /^(ERR_|MODULE_NOT_FOUND$|NODE_|RUST_BACKTRACE$|PYTHON|LC_|UV_|NPM_)/;
const USAGE =
  /\busage:|--help|missing (command|argument|option|required)|(arguments?|directory|directories|path|url|flag|option|key|token)\b.{0,40}\b(required|missing|not provided)|(provide|specify|requires?) (an?|at least|the|either)\b/i;
const LISTENS = /listening|running (on|at) http|serving on/i;
/** No argument and no variable gets past these. */
const BROKEN =
  /\b(ERR_(MODULE_NOT_FOUND|PACKAGE_\w+|REQUIRE_ESM|UNSUPPORTED_DIR_IMPORT|UNKNOWN_FILE_EXTENSION)|MODULE_NOT_FOUND|(Syntax|Reference|Import|ModuleNotFound|Name|Indentation)Error)\b/;

/** Not the lines of source that a stack quotes, which are indented. */
const messagesIn = (said: string): string[] =>
  said.split('\n').filter((line) => !/^\s{2,}(at |File "|\S.*[(=])/.test(line));

export function variablesNamedIn(said: string): string[] {
  const lines = messagesIn(said);
  // A list of names may follow the line that asks for them.
  const asking = lines.filter(
    (line, index) =>
      ASKS.test(line) || (/^\W*[A-Z_\d]+\b/.test(line) && lines.slice(0, index).some((above) => ASKS.test(above))),
  );
  const names = asking.flatMap((line) => line.replace(/<[A-Z_]+>/g, '').match(VARIABLE) ?? []);
  return [...new Set(names)].filter((name) => !NOT_WANTED.test(name));
}

export const isBrokenCode = (said: string): boolean => BROKEN.test(said);

/** It serves HTTP, and so never answers on stdio. */
export const isListening = (said: string): boolean => LISTENS.test(said);

export const wantsArguments = (said: string): boolean => USAGE.test(messagesIn(said).join('\n')) || isListening(said);

/** Whether it ended for want of something that its user would give it: a variable, an argument or a service. */
function wantsSetUp(said: string): boolean {
  if (isBrokenCode(said)) return false;
  return variablesNamedIn(said).length > 0 || wantsArguments(said) || outsideCause(said) === 'network';
}

/** Whether the failure may be the gate's, for what it did not know to give. What somebody declared lacks only variables. */
export function mayWantMore({ isGuessed, program }: ServerSpec, said: string): boolean {
  if (isBrokenCode(said)) return false;
  // The gate picked this program, and may have picked one that is no server.
  if (program) return wantsSetUp(said) || !/^panic: |panicked at /m.test(said);
  return isGuessed ? wantsSetUp(said) : variablesNamedIn(said).length > 0;
}

/** The line of a stack that says what went wrong. */
export function causeIn(said: string): string | undefined {
  const lines = said.split('\n').map((line) => line.trim());
  return lines.findLast((line) => /^([\w.]*(Error|Exception)\b[^:(]{0,60}|error|panic|bwrap): /.test(line));
}
