import { setTimeout as delay } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { Fault } from '../../core/fault.ts';
import { ProcessGroup } from '../../system/process-group.ts';
import { Tail } from '../../system/tail.ts';
import { codeOf } from '../../util/errors.ts';
import { isDirectory } from '../../util/files.ts';
import { hasTooManyValues, isObject, tryJson } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { type Channel, MAX_MESSAGE_BYTES, oversized, type Receiver } from './rpc.ts';

const GRACE_MS = 500;
const MOST_UNREAD_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

export interface StdioOptions {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
  /** For a fault that the connection survives. */
  onFault(fault: Fault): void;
  onStderr(text: string): void;
}

/** The SDK's transport would drop a banner silently, buffer a line of any length and leave grandchildren running. */
export function openStdio({ command, args, env, cwd, onFault, onStderr }: StdioOptions, receiver: Receiver): Channel {
  const group = new ProcessGroup();
  const stderr = new Tail();
  const evidence = () => stderr.show('the end of its stderr');
  const child = spawn(command, args, { ...group.spawnOptions(env), cwd, stdio: 'pipe' });
  group.adopt(child.pid);

  let strayed = false;
  const onLine = (line: string) => {
    // A flood of text must not keep the timers waiting.
    if (line === '' || (strayed && !line.includes('"jsonrpc"'))) return;
    const message = tryJson(line);
    if (message === undefined && hasTooManyValues(line)) return receiver.fail(oversized('2,000,000 values'));
    if (isObject(message) && message.jsonrpc === '2.0') return receiver.receive(message);
    const messages = [message].flat().filter((each) => isObject(each) && each.jsonrpc === '2.0');
    for (const each of messages.filter(isObject)) receiver.receive(each);
    if (messages.length > 0 || line.trim() === '') return;
    if (!strayed) onFault(strayOutput(line, evidence()));
    strayed = true;
    // Text without a line end shares its line with the next message.
    const glued = line.indexOf('{"', 1);
    const rescued = message === undefined && glued > 0 ? tryJson(line.slice(glued)) : undefined;
    if (isObject(rescued)) receiver.receive(rescued);
  };
  const lines = new LineSplitter(onLine, () => {
    receiver.fail(oversized());
    child.stdout?.destroy();
  });
  child.stdout?.on('data', (chunk: Buffer) => lines.add(chunk));
  child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
    stderr.add(chunk);
    onStderr(chunk);
  });
  // A write to a server that has died is explained by its exit.
  child.stdin?.on('error', () => {});

  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()));
  const soon = () => Promise.race([closed, delay(GRACE_MS, undefined, { ref: false })]);
  child.once('error', (error) => receiver.fail(cannotSpawn(command, cwd, error)));
  child.once('exit', async (code, signal) => {
    group.end();
    await soon();
    const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    receiver.fail(new Fault('server.crash', how, 'keep it running: catch the error and answer with isError: true'));
  });

  return {
    send(message) {
      // Answers to the pings of a server that reads none would pile up.
      if (message.method === undefined && (child.stdin?.writableLength ?? 0) > MOST_UNREAD_BYTES) return;
      child.stdin?.write(`${JSON.stringify(message)}\n`);
    },
    evidence,
    async close(abruptly) {
      if (abruptly) group.end();
      child.stdin?.end();
      if (child.exitCode === null && child.signalCode === null) group.askToEnd();
      await soon();
      group.end();
      await soon();
      child.stdout?.destroy();
      child.stderr?.destroy();
    },
  };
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
      [this.#parts, this.#size, start] = [[], 0, end + 1];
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

function cannotSpawn(command: string, cwd: string, error: Error): Fault {
  if (!isDirectory(cwd))
    return new Fault('server.start', 'has a working directory that does not exist', 'correct its cwd');
  if (codeOf(error) === 'ENOENT') {
    const fix = /\s/.test(command)
      ? 'give only the program as command, and the rest as args'
      : `install ${command}, or correct the command`;
    return new Fault('server.start', `could not start: the program ${command} was not found`, fix);
  }
  const fix = codeOf(error) === 'EACCES' ? `make it executable: chmod +x ${command}` : 'correct the command';
  return new Fault(
    'server.start',
    `could not start: ${command} cannot be run (${codeOf(error) ?? error.message})`,
    fix,
  );
}
