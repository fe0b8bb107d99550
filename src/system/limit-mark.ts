// A daemon may leave its group, its parent and its environment, but it keeps its resource limits. Linux does not enforce
// the limit on file locks, so a large number there marks a process and all that it starts, and changes nothing else.

import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { orUndefined } from '../util/errors.ts';
import { isFile } from '../util/files.ts';

const PRLIMIT = '/usr/bin/prlimit';

function limitsOf(pid: number | 'self'): string {
  return orUndefined(() => readFileSync(`/proc/${pid}/limits`, 'latin1')) ?? '';
}

export class LimitMark {
  readonly #value = randomInt(1e12, 1e13);
  readonly #line = `^Max file locks  *${this.#value} `;

  /** Undefined where the system has no way to set one. */
  static create(): LimitMark | undefined {
    return /^Max file locks +\S+ +unlimited/m.test(limitsOf('self')) && isFile(PRLIMIT) ? new LimitMark() : undefined;
  }

  /** The words to put before a command. `prlimit` becomes the command, so the process id is the same. */
  get launcher(): string[] {
    return [PRLIMIT, `--locks=${this.#value}:`, '--'];
  }

  /** For the watchdog. */
  get killCommand(): string {
    return `kill -s KILL $(grep -ls '${this.#line}' /proc/[0-9]*/limits | cut -d/ -f3)`;
  }

  isOn(pid: number): boolean {
    return new RegExp(this.#line, 'm').test(limitsOf(pid));
  }
}
