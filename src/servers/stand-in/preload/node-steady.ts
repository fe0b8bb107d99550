// Gives every run the same time and the same random values, so that a call comes to the same answer.
import crypto from 'node:crypto';
import { Socket } from 'node:net';
import type { OnTimer } from './node-timers.ts';

/** gate_steady.py starts at the same moment. */
const START = Date.parse('2026-01-15T12:00:00Z');
/** Code that spins until some time has passed must get there in the end. */
const READS_PER_MS = 1000;

/** Code that allows one call a second must not refuse all but the first. */
const MS_BETWEEN_CALLS = 2000;

/** Tools are listed more often on a busy machine, so neither that nor a greeting counts. */
const isAnswer = (chunk: unknown): boolean =>
  typeof chunk === 'string' && /"(result|error)": ?\{/.test(chunk) && !/"(tools|capabilities)": ?[[{]/.test(chunk);

/** The clock stands still, but for the time that the code waits for a timer, and a pause after each call on stdio. */
export function freezeClock(): OnTimer {
  let waitedUntil = START;
  let reads = 0;
  const now = () => waitedUntil + Math.floor(reads++ / READS_PER_MS);
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (date, args, target) => Reflect.construct(date, args.length > 0 ? args : [now()], target),
    apply: () => new Date().toString(),
  });
  // Code that compares a date's `constructor` with `Date` must find them the same.
  Date.prototype.constructor = Date;
  const write = Socket.prototype.write;
  // Not through process.stdout, since asking for that changes how the stream is set up for other programs.
  Socket.prototype.write = function (this: Socket & { fd?: number }, ...args: unknown[]) {
    if (this.fd === 1 && isAnswer(args[0])) waitedUntil += MS_BETWEEN_CALLS;
    return Reflect.apply(write, this, args);
  };
  return (ms) => {
    let due = waitedUntil;
    return () => {
      due += Math.ceil(ms);
      waitedUntil = Math.max(waitedUntil, due);
    };
  };
}

export function seedRandomness(): void {
  const stream = crypto.createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  const takeBytes = (size: number) => stream.update(Buffer.alloc(size));
  const fill = <View extends ArrayBufferView>(view: View) => {
    new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(takeBytes(view.byteLength));
    return view;
  };
  const randomUUID = () =>
    takeBytes(15)
      .toString('hex')
      .replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
  let state = 20_260_115;
  // Some code calls this millions of times, which the cipher is too slow for.
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const { randomBytes, randomFillSync } = crypto;
  Object.assign(crypto, {
    randomUUID,
    randomBytes: (size: number, done?: never) => (done ? randomBytes(size, done) : takeBytes(size)),
    randomFillSync: (view: Buffer, ...range: number[]) =>
      range.length === 0 && ArrayBuffer.isView(view) ? fill(view) : randomFillSync(view, ...range),
  });
  Object.assign(crypto.webcrypto, { randomUUID, getRandomValues: fill });
}
