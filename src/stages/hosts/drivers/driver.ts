// How the gate drives one real host.
import { join } from 'node:path';
import type { HostPart } from '../../../core/report.ts';
import type { PluginPart } from '../../../plugin/plugin.ts';
import type { Environment } from '../../../system/environment.ts';
import { isObject, type JsonObject, listOf, tryJson } from '../../../util/json.ts';
import type { Decision } from '../../hooks/answers/answer.ts';
import { writeFiles } from '../../hooks/project.ts';
import type { Machine, Ran } from '../machine.ts';
import type { Call, Speaker } from '../model.ts';

export const MARKET = 'market';
export const KEY = 'made-up';

export interface Driver {
  speak: Speaker;
  /** Points it at the scripted model. */
  env(modelUrl: string): Environment;
  /** Installs the plugin from the machine's repository, with the commands that a user would run. */
  install(machine: Machine, part: PluginPart, name: string): Promise<Ran>;
  /** One prompt, to the end of its answer. */
  session(machine: Machine): Promise<Ran>;
  /** After a session. Undefined where its output cannot be read. */
  inspect(machine: Machine, session: Ran, name: string): Promise<Loaded | undefined>;
  /** How the model asks for the tool that a hook sees under this name. */
  callFor(tool: string, input: JsonObject): Call;
  /** What became of the scripted call at this event. Undefined where it never reached the hooks. */
  decision(session: Ran, requests: string[], event: string): Decision | undefined;
}

export interface Loaded {
  /** Where the plugin is installed. Undefined where the host did not turn it on. */
  root?: string;
  /** By the names that the plugin's files give them. A tool is SERVER.NAME, and a hook its event. */
  names: Partial<Record<HostPart, string[]>>;
  /** Where the host only tells how many hooks it has. */
  hookCount?: number;
  /** Why a server did not start, by its name. */
  serverErrors?: Record<string, string>;
  complaints: { text: string; isError?: boolean }[];
  /** The events at which it reported a hook as failed. */
  failedEvents: string[];
}

export const objectsIn = (value: unknown): JsonObject[] => listOf(value).filter(isObject);

/** The lines that are JSON objects. */
export const eventsIn = (output: string): JsonObject[] =>
  objectsIn(
    output
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map(tryJson),
  );

/** Writes and adds a marketplace with these files, and then runs the command that installs from it. */
export async function installFromMarket(machine: Machine, files: Record<string, string>, args: string[]): Promise<Ran> {
  const market = join(machine.home, MARKET);
  writeFiles(market, files);
  const added = await machine.run(['plugin', 'marketplace', 'add', market]);
  return added.succeeded ? machine.run(args) : added;
}
