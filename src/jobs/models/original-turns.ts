import type { ModelAnswer, ModelRequest, Round } from './model.ts';

/**
 * A model's turns in its vendor's own form, since an API wants its signed or encrypted reasoning back as it gave it.
 * They are not recorded, so a turn that was replayed from a cassette has none.
 */
export class OriginalTurns<Turn> {
  readonly #turns = new Map<string, Turn>();

  keep(request: ModelRequest, answer: ModelAnswer, turn: Turn): void {
    if (answer.calls.length > 0) this.#turns.set(identify(request, request.key, answer), turn);
  }

  find(request: ModelRequest, { key, answer }: Round): Turn | undefined {
    return this.#turns.get(identify(request, key, answer));
  }
}

/** A request's key alone is the same in every case. */
function identify({ model, instructions, input }: ModelRequest, key: string, { text, calls }: ModelAnswer): string {
  return JSON.stringify([model, instructions, input, key, text, calls]);
}
