// Has one server's processes note the lines that they run, and collects those notes.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { FileLines } from '../../core/report.ts';
import { type ScratchDir, scratchDir } from '../../system/cleanup.ts';
import type { Subprocess, SubprocessOptions } from '../../system/subprocess.ts';
import { orUndefined } from '../../util/errors.ts';
import type { Channel } from '../mcp/rpc.ts';
import { addPreload, refusesPreload } from '../stand-in/preload.ts';
import { SAVE_REQUEST, UNSAVED } from './notes.ts';

/** A process that is stuck never saves. */
const LONGEST_SAVE_MS = 2000;
const INSIDE = '/run/plugin-gate-lines';

export class LineLog {
  readonly #root: string;
  readonly #hasEvals: boolean;
  /** One for each start. */
  readonly #folders: string[] = [];
  #scratch: ScratchDir | undefined;
  #isRead = false;

  /** The server's own code is what lies under `root`. */
  constructor(root: string, hasEvals: boolean) {
    this.#root = root;
    this.#hasEvals = hasEvals;
  }

  /** An empty one for the same code. */
  renew(): LineLog {
    return new LineLog(this.#root, false);
  }

  /** Gives the options for one start, and the folder for `saveBeforeClosing`. */
  admit(options: SubprocessOptions): { options: SubprocessOptions; folder?: string } {
    const { contained, args } = options;
    const isCalled = contained?.isMadeUp || this.#hasEvals;
    if (!contained || refusesPreload(args) || !isCalled || this.#isRead) return { options };

    this.#scratch ??= scratchDir();
    const folder = join(this.#scratch.path, String(this.#folders.length));
    mkdirSync(folder);
    this.#folders.push(folder);
    const gifts = [...(contained.gifts ?? []), { from: folder, to: INSIDE, isWritable: true }];
    const env = { ...options.env, PLUGIN_GATE_LINES: INSIDE, PLUGIN_GATE_CODE: this.#root };
    return { options: { ...options, ...addPreload({ contained: { ...contained, gifts }, env }) }, folder };
  }

  /** Of all its processes so far. Later ones note nothing. A file may have several entries. */
  async read(): Promise<FileLines[]> {
    this.#isRead = true;
    if (this.#folders.length === 0) return [];
    await Promise.all(this.#folders.map(saveLines));
    return (await import('./read.ts')).readLines(this.#folders, this.#root);
  }
}

/** The same channel, for a start that `admit` gave a folder. A process that is killed could not save any more. */
export function saveBeforeClosing(channel: Channel, { ended }: Subprocess, folder?: string): Channel {
  if (folder === undefined) return channel;
  return {
    ...channel,
    async close(how) {
      await Promise.race([saveLines(folder), ended]);
      await channel.close(how);
    },
  };
}

/** Has the Node.js processes of one start save their notes, unless they have been asked before. */
async function saveLines(folder: string): Promise<void> {
  const listNames = () => orUndefined(() => readdirSync(folder)) ?? [];
  if (listNames().includes(SAVE_REQUEST)) return;
  // A folder, since writing a file would follow a link that the server had put there.
  orUndefined(() => mkdirSync(join(folder, SAVE_REQUEST)));
  const deadline = performance.now() + LONGEST_SAVE_MS;
  while (listNames().some((name) => name.endsWith(UNSAVED)) && performance.now() < deadline) await delay(2);
}
