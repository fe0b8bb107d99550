// While the stand-in leaves a request unanswered, time limits run out sooner. That shows at once whether there is one.
import { appendFileSync, statSync } from 'node:fs';
import { Socket } from 'node:net';
import timers from 'node:timers';
import timerPromises from 'node:timers/promises';

/** gate_rush.py has the same. */
const SPEED = 800;
/** A shorter timer is a tick or a pause, and no limit on a request. */
const SHORTEST_LIMIT_MS = 1000;

/** `folder` is the stand-in's. */
export function rushTimeLimits(folder: string): void {
  const isRushed = (ms: unknown) => Number(ms) >= SHORTEST_LIMIT_MS && statSync(`${folder}/rush`).size > 0;
  const wrap = (owner: object, name: string, place: number) => {
    const apply: ProxyHandler<() => unknown>['apply'] = (set, self, args) => {
      if (isRushed(args[place])) args[place] = Math.ceil(args[place] / SPEED);
      return Reflect.apply(set, self, args);
    };
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  };
  wrap(globalThis, 'setTimeout', 1);
  wrap(timers, 'setTimeout', 1);
  wrap(timerPromises, 'setTimeout', 0);
  wrap(AbortSignal, 'timeout', 0);
  wrap(Socket.prototype, 'setTimeout', 0);

  // Tells the gate that the requests come from here, and not from a program in another language.
  let hasConnected = false;
  Socket.prototype.connect = new Proxy(Socket.prototype.connect, {
    apply(connect, self, args) {
      if (!hasConnected) appendFileSync(`${folder}/notes`, '"connects"\n');
      hasConnected = true;
      return Reflect.apply(connect, self, args);
    },
  });
}
