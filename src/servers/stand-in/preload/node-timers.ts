// Sleeps are cut short, since a server that waits before it tries again would hold up the run. Time limits stay as they are.
import timers from 'node:timers/promises';

/** Is told of each timer as it is set, and gives what to call each time that it fires. */
export type OnTimer = (ms: number) => () => void;

/** A sleep hands a promise's own `resolve` to the timer, and that is a built-in function with no name. */
const isSleep = (callback: () => unknown, args: unknown[]): boolean =>
  callback.name === '' && args.length === 0 && String(callback).includes('[native code]');

/** Sleeps take their time divided by `speed`. */
export function wrapTimers(speed: number, onTimer?: OnTimer): void {
  const wrap = <Timer extends (...args: never[]) => unknown>(timer: Timer) =>
    new Proxy(timer, {
      apply(set, self, [callback, ms, ...rest]) {
        if (typeof callback !== 'function') return Reflect.apply(set, self, [callback]);
        const onFire = onTimer?.(Number(ms) || 1);
        function fire(this: NodeJS.Timeout, ...args: unknown[]): void {
          // No code waits for a timer that keeps no process alive, and a slow run would see more of those fire.
          if (this.hasRef()) onFire?.();
          Reflect.apply(callback, this, args);
        }
        return Reflect.apply(set, self, [fire, isSleep(callback, rest) ? ms / speed || 0 : ms, ...rest]);
      },
    });
  globalThis.setTimeout = wrap(setTimeout);
  globalThis.setInterval = wrap(setInterval);
  timers.setTimeout = new Proxy(timers.setTimeout, {
    apply: (sleep, self, [ms, ...rest]) =>
      Reflect.apply(sleep, self, [ms / speed || 0, ...rest]).finally(onTimer?.(Number(ms) || 1)),
  });
}
