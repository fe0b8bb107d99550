import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../core/fault.ts';
import type { Drill } from '../plugin/drill.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { CommandLaunch } from '../plugin/server.ts';
import { scratchDir } from '../system/cleanup.ts';
import { childEnvironment, type Environment } from '../system/environment.ts';
import { type Ending, Subprocess } from '../system/subprocess.ts';
import type { WorkingCopies } from '../toolchain/copy/copies.ts';
import { whereWritable } from '../toolchain/copy/site.ts';
import { prepare } from '../toolchain/prepare.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { formatDuration } from '../util/duration.ts';
import { codeOf, messageOf } from '../util/errors.ts';
import { isObject, tryJson } from '../util/json.ts';
import { excerpt } from '../util/text.ts';
import { expand, expandAll } from './variables.ts';

const HOST = '127.0.0.1';
/** An answer that never ends must not fill the memory. */
const MOST_READ = 16 * 1024 * 1024;
const SHORTEST_START_LIMIT = 10_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  const connected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return connected;
}

function endedEarly(command: string, { exitCode, signal, startError }: Ending): string {
  if (startError) return `could not start: ${command} cannot be run (${startError})`;
  const cause = signal ?? `exit code ${exitCode}`;
  return `ended (${cause}) before it listened`;
}

/** The plugin's own stand-in for the service that it writes to. It outlives every crash, as that service would. */
export class Fake {
  readonly url: string;
  readonly port: number;
  readonly #drill: Drill;
  readonly #plugin: Plugin;
  readonly #home = scratchDir();
  #subprocess: Subprocess | undefined;
  #copies: WorkingCopies | undefined;

  static async create(drill: Drill, plugin: Plugin): Promise<Fake> {
    return new Fake(drill, plugin, await freePort());
  }

  private constructor(drill: Drill, plugin: Plugin, port: number) {
    this.#drill = drill;
    this.#plugin = plugin;
    this.port = port;
    this.url = `http://${HOST}:${port}`;
  }

  /** The drill's `env`, for the plugin's servers. */
  get serverEnvironment(): Environment {
    return expandAll(this.#drill.env, this.#variables);
  }

  get #variables(): Environment {
    return { FAKE_URL: this.url, PORT: String(this.port) };
  }

  async start(toolchain: Toolchain): Promise<void> {
    this.#copies = toolchain.copies;
    const launch: CommandLaunch = { kind: 'command', ...this.#drill.fake, cwd: this.#plugin.dir };
    const { command, args, env, cwd, path } = await whereWritable(this.#plugin, toolchain, (site) =>
      prepare(site.movedLaunch(launch), site.plugin, toolchain),
    );
    const known = { ...childEnvironment(this.#home.path, path), ...this.#variables };
    this.#subprocess = new Subprocess({
      command,
      args: args.map((arg) => expand(arg, known)),
      env: { ...known, ...expandAll(env, known) },
      cwd,
    });
    let ended: string | undefined;
    void this.#subprocess.closed.then((ending) => {
      ended ??= endedEarly(command, ending);
    });
    const limit = Math.max(this.#plugin.settings.callTimeout, SHORTEST_START_LIMIT);
    const deadline = Date.now() + limit;
    while (!(await isListening(this.port))) {
      if (Date.now() > deadline) ended ??= `did not listen within ${formatDuration(limit)}`;
      if (ended) throw this.#fault(ended, `make it listen on ${HOST}, at the port in $PORT`);
      await delay(15);
    }
  }

  async reset(): Promise<void> {
    if (this.#drill.fake.reset !== undefined) await this.#request('POST', this.#drill.fake.reset);
  }

  async count(path: string): Promise<number> {
    const text = await this.#request('GET', path);
    const answer = tryJson(text);
    const number = isObject(answer) ? answer.count : answer;
    if (typeof number === 'number') return number;
    throw this.#fault(
      `answered GET ${path} with "${excerpt(text, 80)}", which is not a number`,
      'make it answer with the number of writes, such as 0',
    );
  }

  stop(): void {
    this.#subprocess?.kill();
    this.#home.remove();
  }

  async #request(method: string, path: string): Promise<string> {
    const fix = `make it answer ${method} ${path}, or correct the path in tests/drill.yaml`;
    let response: Response;
    let text = '';
    try {
      response = await fetch(this.url + path, {
        method,
        redirect: 'manual',
        signal: AbortSignal.timeout(this.#plugin.settings.callTimeout),
      });
      for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        text += piece;
        if (text.length > MOST_READ) break;
      }
    } catch (error) {
      throw this.#fault(
        `did not answer ${method} ${path} (${codeOf((error as Error).cause) ?? messageOf(error)})`,
        fix,
      );
    }
    if (!response.ok) throw this.#fault(`answered ${method} ${path} with HTTP ${response.status}`, fix);
    return text;
  }

  #fault(what: string, fix: string): Fault {
    const output = this.#subprocess?.log.show('the end of its output');
    return new Fault('drill.fake', `the fake ${what}`, fix, this.#copies?.toUser(output));
  }
}
