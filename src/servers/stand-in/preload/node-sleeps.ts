import timers from 'node:timers/promises';

const SPEED = 20;

export function shortenSleeps(): void {
  // A sleep hands a promise's own `resolve` to the timer, and that is a built-in function with no name.
  const isSleep = (callback: unknown) =>
    typeof callback === 'function' && String(callback) === 'function () { [native code] }' && callback.name === '';
  globalThis.setTimeout = new Proxy(globalThis.setTimeout, {
    apply: (set, self, [callback, ms, ...rest]) =>
      Reflect.apply(set, self, [callback, isSleep(callback) && rest.length === 0 ? ms / SPEED || 0 : ms, ...rest]),
  });
  timers.setTimeout = new Proxy(timers.setTimeout, {
    apply: (sleep, self, [ms, ...rest]) => Reflect.apply(sleep, self, [ms / SPEED || 0, ...rest]),
  });
}
