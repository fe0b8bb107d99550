// Sees contained code try to use the network, whatever its language and whatever it prints.
//
// Each sandbox has a network of its own, and the kernel counts the failures in it. An open file of those counters can be
// read even after the last process has ended.

import type { ChildProcess } from 'node:child_process';
import { closeSync, openSync, readSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { orUndefined } from '../../util/errors.ts';
import type { Relay } from './relay.ts';

/** Bubblewrap names its first process on one pipe, and holds the command back until the other pipe closes. */
export const WATCH_FLAGS = ['--info-fd', '3', '--block-fd', '4'];

const buffer = Buffer.alloc(16 * 1024);

const heldBack = new Set<Promise<void>>();

/** Await this before loading slow code: a process that is being held back starts only once this one is free to see it. */
export async function whenNoneIsHeldBack(): Promise<void> {
  await setImmediate();
  await Promise.all(heldBack);
}

export class ConnectionWatch {
  #files: number[] = [];
  #failed: number | undefined;
  readonly #relay: Relay | undefined;

  /** `child` is a bubblewrap that was given `WATCH_FLAGS` and those two pipes. */
  constructor(child: ChildProcess, relay?: Relay) {
    this.#relay = relay;
    const info = child.stdio[3] as Readable | undefined;
    const block = child.stdio[4] as Writable | undefined;
    let text = '';
    block?.on('error', () => {});
    info?.on('error', () => {});
    const released = new Promise<void>((resolve) => {
      if (!info) resolve();
      info?.on('close', () => {
        block?.destroy();
        resolve();
      });
    });
    heldBack.add(released);
    void released.then(() => heldBack.delete(released));
    info?.on('data', (chunk) => {
      text += chunk;
      // Closing the pipe before the last brace would end bubblewrap as it writes.
      if (!text.includes('}')) return;
      const pid = /"child-pid": (\d+)/.exec(text)?.[1];
      this.#files = ['snmp', 'snmp6'].flatMap((name) => openIfAllowed(`/proc/${pid}/net/${name}`));
      info.destroy();
    });
  }

  /** How many look-ups and connections have led nowhere. Undefined where the system does not say. */
  get failed(): number | undefined {
    const { accepted = 0, dropped = 0 } = this.#relay ?? {};
    if (this.#files.length > 0) this.#failed = countFailures(this.#files.map(readWhole).join(''), accepted) + dropped;
    return this.#failed;
  }

  /** Keeps the last count. */
  close(): void {
    this.#failed = this.failed;
    for (const file of this.#files.splice(0)) closeSync(file);
  }
}

function openIfAllowed(path: string): number[] {
  return orUndefined(() => [openSync(path, 'r')]) ?? [];
}

const readWhole = (file: number): string => buffer.toString('latin1', 0, readSync(file, buffer, 0, buffer.length, 0));

/** `snmp` has a line of names above each line of values. `snmp6` has one name and its value on each line. */
function countFailures(text: string, acceptedByRelay: number): number {
  const read = (name: string) => {
    const [, before = '', values = ''] = new RegExp(`^(.*) ${name} .*\\n(.*)`, 'm').exec(text) ?? [];
    return Number(values.split(' ')[before.split(' ').length] ?? 0);
  };
  const readIpv6 = (name: string) => Number(new RegExp(`^${name}\\s+(\\d+)`, 'm').exec(text)?.[1] ?? 0);
  const refused = read('AttemptFails');
  const accepted = Math.max(0, read('PassiveOpens') - acceptedByRelay);
  const unrouted = read('OutNoRoutes') + readIpv6('Ip6OutNoRoutes');
  const unheard = read('NoPorts') + readIpv6('Udp6NoPorts');
  // A client of localhost may be refused at ::1 and then accepted at 127.0.0.1, which is no failure.
  return unrouted + unheard + Math.max(0, refused - accepted);
}
