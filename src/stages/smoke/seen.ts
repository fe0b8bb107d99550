// The calls that the evals and the probe have made. They count as calls too, and with no sandbox they are all there is.
import { Fault } from '../../core/fault.ts';
import type { SeenCall } from '../../servers/pooled-server.ts';
import { type Attempt, replyOf } from './subjects.ts';

interface Seen {
  /** The probe's first call, with its small input. */
  probed?: Attempt;
  /** Of an eval's calls, the first that was answered, or else the first. */
  asked?: Attempt;
  /** Of those, the one with the largest answer. */
  largest?: Attempt;
}

const tokensOf = (attempt?: Attempt): number => (attempt && 'tokens' in attempt.reply ? attempt.reply.tokens : 0);
const isOk = (attempt?: Attempt): boolean => attempt !== undefined && 'ok' in attempt.reply && attempt.reply.ok;

export class SeenCalls {
  readonly #byFunction = new Map<string, Seen>();

  add({ target, input, isMadeUp, answer }: SeenCall): void {
    // It never got the call.
    if (answer instanceof Fault && answer.rule === 'server.start') return;
    const seen = this.of(target.name);
    const attempt: Attempt = { input, isValid: true, reply: replyOf(answer), log: '' };
    this.#byFunction.set(target.name, seen);
    if (isMadeUp) {
      if (!seen.probed || (isOk(attempt) && !isOk(seen.probed))) seen.probed = attempt;
      return;
    }
    if (!seen.asked || (isOk(attempt) && !isOk(seen.asked))) seen.asked = attempt;
    if (tokensOf(attempt) > tokensOf(seen.largest)) seen.largest = attempt;
  }

  of(name: string): Seen {
    return this.#byFunction.get(name) ?? {};
  }
}
