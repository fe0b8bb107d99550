import { Fault } from '../../core/fault.ts';
import type { Subprocess } from '../../system/subprocess.ts';
import { formatDuration } from '../../util/duration.ts';
import { isDirectory } from '../../util/files.ts';
import { hasTooManyValues, isObject, tryJson } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { parseError } from '../errors/parse.ts';
import { type Channel, MAX_MESSAGE_BYTES, oversized, ProcessEnded, type Receiver } from './rpc.ts';

const MOST_UNREAD_BYTES = 1024 * 1024;
/** The official client drops a longer message, and closes the connection. */
const MOST_BYTES_FOR_CLIENTS = 10 * 1024 * 1024;
/** Enough for a program's help. */
const MOST_STRAY_LINES = 100;
const NEWLINE = 0x0a;
/** The official clients wait two seconds. The rest is for a busy machine. */
const TIME_TO_END_MS = 4000;

export interface StdioOptions {
  /** The server's process, whose stdin and stdout are the messages. */
  subprocess: Subprocess;
  command: string;
  cwd: string;
  /** For a fault that the connection survives. */
  onFault(fault: Fault): void;
  /** For each of its first lines on stdout that are no messages. */
  onStrayLine?(line: string): void;
  /** Shared by the processes of one server, so that one that outlives its input is waited for only once. */
  habits: { outlivesInput: boolean };
  /** It had nothing to do, and did not end cleanly with its input. */
  onLinger(fault: Fault): void;
}

/** The SDK's transport would drop a banner silently, buffer a line of any length and leave grandchildren running. */
export function openStdio(options: StdioOptions, receiver: Receiver): Channel {
  const { subprocess, onFault, habits } = options;
  const { stdin, stdout } = subprocess.child ?? {};
  const evidence = () => subprocess.log.show('the end of its stderr');

  let strayLines = 0;
  let answeredNothing = false;
  let isClosing = false;
  const onLine = (line: string) => {
    // No client reads a farewell.
    if (isClosing) return;
    // A flood of text must not keep the timers waiting.
    if (line === '' || (strayLines >= MOST_STRAY_LINES && !line.includes('"jsonrpc"'))) return;
    const message = tryJson(line);
    if (message === undefined && hasTooManyValues(line)) return receiver.fail(oversized('2,000,000 values'));
    if (isObject(message) && message.jsonrpc === '2.0') {
      // The gate's own ids start at 1.
      if (!message.id && ('result' in message || 'error' in message) && !answeredNothing) {
        answeredNothing = true;
        onFault(answerToNothing(line));
      }
      if (Buffer.byteLength(line) > MOST_BYTES_FOR_CLIENTS)
        onFault(oversized('10 MiB, which the official client drops'));
      return receiver.receive(message);
    }
    const messages = [message].flat().filter((each) => isObject(each) && each.jsonrpc === '2.0');
    for (const each of messages.filter(isObject)) receiver.receive(each);
    if (messages.length > 0 || line.trim() === '') return;
    if (++strayLines === 1) onFault(strayOutput(line, evidence()));
    if (strayLines <= MOST_STRAY_LINES) options.onStrayLine?.(line);
    // Text without a line end shares its line with the next message.
    const glued = line.indexOf('{"', 1);
    const rescued = message === undefined && glued > 0 ? tryJson(line.slice(glued)) : undefined;
    if (isObject(rescued)) receiver.receive(rescued);
  };
  const lines = new LineSplitter(onLine, () => {
    receiver.fail(oversized());
    stdout?.destroy();
  });
  stdout?.on('data', (chunk: Buffer) => lines.add(chunk));

  void failWhenEnded(options, receiver);

  return {
    send(message) {
      // Answers to the pings of a server that reads none would pile up.
      if (message.method === undefined && (stdin?.writableLength ?? 0) > MOST_UNREAD_BYTES) return;
      stdin?.write(`${JSON.stringify(message)}\n`);
    },
    evidence,
    // MCP's order: the end of its input, then SIGTERM, then SIGKILL.
    async close(how) {
      isClosing = true;
      let exitCode: number | undefined;
      if (how === 'abrupt') subprocess.kill();
      else if (!habits.outlivesInput) {
        habits.outlivesInput = !(await subprocess.endInput(how === 'idle' ? TIME_TO_END_MS : undefined));
        if (habits.outlivesInput && how === 'idle') options.onLinger(lingers());
        if (!habits.outlivesInput && how === 'idle') ({ exitCode } = await subprocess.ended);
      }
      await subprocess.stop();
      if (exitCode && parseError(subprocess.log.lines.join('\n')).isUncaught)
        options.onLinger(crashesAtExit(evidence()));
    },
  };
}

export type ServerProcess = Pick<StdioOptions, 'subprocess' | 'command' | 'cwd'>;

export async function failWhenEnded({ subprocess, command, cwd }: ServerProcess, receiver: Receiver): Promise<void> {
  const { exitCode, signal, startError } = await subprocess.ended;
  if (startError) return receiver.fail(cannotSpawn(command, cwd, startError));
  // Its last answer, or the reason why it ended, may still be on the way.
  await subprocess.waitBriefly();
  const how = signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
  receiver.fail(
    new ProcessEnded('server.crash', how, 'keep it running: catch the error and answer with isError: true'),
  );
}

class LineSplitter {
  #parts: Buffer[] = [];
  #size = 0;
  readonly #onLine: (line: string) => void;
  readonly #onTooLong: () => void;

  constructor(onLine: (line: string) => void, onTooLong: () => void) {
    this.#onLine = onLine;
    this.#onTooLong = onTooLong;
  }

  add(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const line =
        this.#size === 0
          ? chunk.toString('utf8', start, end)
          : Buffer.concat([...this.#parts, chunk.subarray(start, end)]).toString();
      this.#parts = [];
      this.#size = 0;
      start = end + 1;
      this.#onLine(line);
    }
    if (start < chunk.length) this.#parts.push(chunk.subarray(start));
    this.#size += chunk.length - start;
    if (this.#size > MAX_MESSAGE_BYTES) this.#onTooLong();
  }
}

function strayOutput(line: string, detail: string | undefined): Fault {
  const message = `printed a line on stdout that is not an MCP message: "${excerpt(line.trim(), 200)}"`;
  return new Fault(
    'server.stdout',
    message,
    'log to stderr (console.error, print(…, file=sys.stderr)): clients parse every line of stdout',
    detail,
  );
}

function answerToNothing(line: string): Fault {
  return new Fault(
    'server.protocol',
    'answered a notification, and clients report that as an invalid message',
    'send nothing for a message that has no id, even if its method is unknown',
    `its answer:\n${excerpt(line, 500)}`,
  );
}

function lingers(): Fault {
  return new Fault(
    'server.lingers',
    `was still running ${formatDuration(TIME_TO_END_MS)} after its stdin closed, so copies pile up when a client goes away`,
    'exit when stdin ends, or close the timers and connections that keep it alive',
  );
}

function crashesAtExit(detail: string | undefined): Fault {
  return new Fault(
    'server.exit',
    "crashes when its stdin closes, so every session ends with an error in the user's log",
    'fix the error in its stderr, and exit with 0 when stdin ends',
    detail,
  );
}

function cannotSpawn(command: string, cwd: string, code: string): Fault {
  if (!isDirectory(cwd))
    return new Fault('server.start', 'has a working directory that does not exist', 'correct its cwd');
  if (code === 'ENOENT') {
    const fix = /\s/.test(command)
      ? 'give only the program as command, and the rest as args'
      : `install ${command}, or correct the command`;
    return new Fault('server.start', `could not start: the program ${command} was not found`, fix);
  }
  const fix = code === 'EACCES' ? `make it executable: chmod +x ${command}` : 'correct the command';
  return new Fault('server.start', `could not start: ${command} cannot be run (${code})`, fix);
}
