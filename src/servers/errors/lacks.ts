// What an error says is missing. That is only a claim: whoever would excuse a failure for it first looks whether it is true.
import type { Sources } from '../../plugin/sources.ts';
import { anyOf, isTypo } from '../../util/text.ts';
import type { ParsedError } from './parse.ts';

const NETWORK = anyOf(
  /\bE(NOTFOUND|AI_AGAIN|CONNREFUSED|CONNRESET|NETUNREACH|HOSTUNREACH|TIMEDOUT)\b|net::ERR_/,
  /fetch failed|getaddrinfo|name resolution|name or service not known|no such host|(could not|failed to) resolve|error connecting/,
  /connection (refused|error|failed|attempt|is closed)|Connect(ion)?(Error|Timeout)|max retries exceeded|dial tcp/,
  /network (error|is (unreachable|down))|(not|n't|unable to|failed to) connect|Error \d+ connecting|socket hang up/,
  /error sending request|dns error|constructor '(ClientRequest|TLSSocket|Socket)'/,
);
/** The gate itself tells uv and npm to stay offline in the sandbox, so they try no connection that could be seen. */
export const KEPT_OFFLINE = /network (connectivity is|was) disabled|ENOTCACHED/i;
/** The first group that matches is the program. */
const NO_PROGRAM = anyOf(
  /(?:^|: )([\w.+-]+): (?:command )?not found(?=$|\n)|env: .([\w.+-]+).: No such file|execvp ([\w.+-]+): No such/,
  /spawn(?:Sync)? (\S+) ENOENT|(?<!\S)(\S+): bad interpreter|exec: "([^"]+)": executable file|Executable doesn't exist at (\S+)/,
);
const RUNTIMES = ['node', 'python', 'python3', 'docker', 'bash'];
const VARIABLE = /(?<![\w./-])[A-Z][A-Z\d]*(?:_[A-Z\d]+)+(?![\w.]\w)/g;
const ASKS =
  /requir|missing|not (set|provided|defined|found|configured|specified)|must|please|provide|\bset\b|environ|\benv\b/i;
const READS_VARIABLE = /(?:\benv(?:iron)?(?:\.|\[['"]|\.get\(['"])|getenv\(['"])([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)/gi;
/** Error codes, and what every process has. */
const NOT_WANTED = /^(ERR_|MODULE_NOT_FOUND$|NODE_|RUST_BACKTRACE$|PYTHON|LC_|UV_|NPM_)/;

/** Some loggers wrap their lines. */
export const namesNetworkFailure = (text: string): boolean => NETWORK.test(text.replace(/\s+/g, ' '));

export function findMissingProgram({ message, frames }: ParsedError): string | undefined {
  const isOfSubprocess = /\bsubprocess\.py$/.test(frames[0]?.file ?? '');
  const ofPython = isOfSubprocess ? /No such file or directory: '([^']+)'/.exec(message) : undefined;
  return (NO_PROGRAM.exec(message) ?? ofPython)?.slice(1).find(Boolean);
}

/** Nobody has a program of such a name, so its absence excuses nothing. With a letter of its own, as `code` has, it may be real. */
export function isMisspeltRuntime(program: string): boolean {
  const isSlipFor = (name: string) => isTypo(program, name) && [...program].every((letter) => name.includes(letter));
  return !RUNTIMES.includes(program) && RUNTIMES.some(isSlipFor);
}

/** The package that Node.js or Python did not find. */
export function findMissingPackage(message: string): string | undefined {
  const found = /Cannot find (?:package|module) '((?:@[\w.-]+\/)?\w[\w.-]*)|No module named '(\w+)/.exec(message);
  return found?.[1] ?? found?.[2];
}

/** The variables that a message asks for, and those that are read where the stack points. */
export function findWantedVariables({ said, quoted, frames }: ParsedError, sources: Sources): string[] {
  const isInEnviron = /^<frozen os>$|\bos\.py$/.test(frames[0]?.file ?? '');
  const asks = (line: string) => (line.startsWith('KeyError') ? isInEnviron : ASKS.test(line));
  // A list of names may follow the line that asks for them.
  const asking = said.filter(
    (line, index) => asks(line) || (/^\W*[A-Z_\d]+\b/.test(line) && said.slice(0, index).some(asks)),
  );
  const asked = asking.flatMap((line) => line.replace(/<[A-Z_]+>/g, '').match(VARIABLE) ?? []);
  const read = Array.from(quoted.join('\n').matchAll(READS_VARIABLE), ([, name = '']) => name);
  const isConstant = (name: string) =>
    sources.matches(new RegExp(`\\b${name} = [-\\d[{]`)) &&
    !sources.matches(new RegExp(`\\.${name}\\b|["']${name}["']`));
  return [...new Set([...asked, ...read])].filter((name) => !NOT_WANTED.test(name) && !isConstant(name));
}
