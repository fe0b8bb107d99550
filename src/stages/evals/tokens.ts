import type { TraceEvent } from '../../core/trace.ts';
import { count, thousands } from '../../util/text.ts';
import type { Mismatch, Watcher } from './mismatch.ts';

/** `max_tokens`: the input and output of every model request, together. */
export class TokenWatcher implements Watcher {
  readonly #ceiling: number;
  #used: number | undefined;

  constructor(ceiling: number) {
    this.#ceiling = ceiling;
  }

  see(event: TraceEvent): void {
    if (event.type === 'turn' && event.usage) this.#used = (this.#used ?? 0) + event.usage.input + event.usage.output;
  }

  mismatches(): Mismatch[] {
    const base = { field: ['max_tokens'], expected: `at most ${count(this.#ceiling, 'token')}` };
    if (this.#used === undefined)
      return [
        {
          ...base,
          reason: 'max_tokens cannot be checked, because no token usage was recorded',
          actual: 'no usage',
          fix: 'remove max_tokens, or use a recording that includes token usage',
        },
      ];
    return this.#used <= this.#ceiling
      ? []
      : [
          {
            ...base,
            reason: `it used ${count(this.#used, 'token')}, more than ${thousands(this.#ceiling)}`,
            actual: count(this.#used, 'token'),
          },
        ];
  }
}
