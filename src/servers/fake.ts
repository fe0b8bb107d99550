import type { Drill } from '../plugin/drill.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { CommandLaunch } from '../plugin/server.ts';
import type { Environment } from '../system/environment.ts';
import { whereWritable } from '../toolchain/copy/site.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { codeOf, messageOf } from '../util/errors.ts';
import { isObject, tryJson } from '../util/json.ts';
import { excerpt } from '../util/text.ts';
import { CommandService, freePort } from './services/command.ts';
import { expandAll } from './variables.ts';

/** An answer that never ends must not fill the memory. */
const MOST_READ = 16 * 1024 * 1024;

/** The drill's service, which counts the writes that it is sent. It outlives every crash, as the real one would. */
export class Fake {
  readonly url: string;
  readonly port: number;
  readonly #drill: Drill;
  readonly #plugin: Plugin;
  readonly #toolchain: Toolchain;
  readonly #service: CommandService;

  static async create(drill: Drill, plugin: Plugin, toolchain: Toolchain): Promise<Fake> {
    return new Fake(drill, plugin, toolchain, await freePort());
  }

  private constructor(drill: Drill, plugin: Plugin, toolchain: Toolchain, port: number) {
    this.#drill = drill;
    this.#plugin = plugin;
    this.#toolchain = toolchain;
    this.#service = new CommandService('the fake', 'drill.fake', port, toolchain);
    this.port = port;
    this.url = this.#service.address.url;
  }

  /** The drill's `env`, for the plugin's servers. */
  get serverEnvironment(): Environment {
    return expandAll(this.#drill.env, { FAKE_URL: this.url, PORT: String(this.port) });
  }

  async start(): Promise<void> {
    const launch: CommandLaunch = { kind: 'command', ...this.#drill.fake, cwd: this.#plugin.dir };
    await whereWritable(this.#plugin, this.#toolchain, (site) =>
      this.#service.prepare(launch, site, { FAKE_URL: this.url }),
    );
    await this.#service.start();
  }

  async reset(): Promise<void> {
    if (this.#drill.fake.reset !== undefined) await this.#request('POST', this.#drill.fake.reset);
  }

  async count(path: string): Promise<number> {
    const text = await this.#request('GET', path);
    const answer = tryJson(text);
    const number = isObject(answer) ? answer.count : answer;
    if (typeof number === 'number') return number;
    throw this.#service.fault(
      `answered GET ${path} with "${excerpt(text, 80)}", which is not a number`,
      'make it answer with the number of writes, such as 0',
    );
  }

  stop(): Promise<void> {
    return this.#service.stop();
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
      throw this.#service.fault(
        `did not answer ${method} ${path} (${codeOf((error as Error).cause) ?? messageOf(error)})`,
        fix,
      );
    }
    if (!response.ok) throw this.#service.fault(`answered ${method} ${path} with HTTP ${response.status}`, fix);
    return text;
  }
}
