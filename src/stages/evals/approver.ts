import type { CallRequest } from '../../jobs/job.ts';
import type { Approval } from '../../plugin/expect.ts';
import { asText } from '../../util/json.ts';
import { count, excerpt } from '../../util/text.ts';
import type { Mismatch } from './mismatch.ts';

/** Answers a job's approvals from its case, in order. A restarted job that asks again gets the same answer. */
export class Approver {
  readonly #answers: readonly Approval[];
  readonly #asked: CallRequest[] = [];

  constructor(answers: readonly Approval[]) {
    this.#answers = answers;
  }

  answer(request: CallRequest): Approval | 'unanswered' {
    const earlier = this.#asked.findIndex(({ key }) => key === request.key);
    return this.#answers[earlier >= 0 ? earlier : this.#asked.push({ ...request }) - 1] ?? 'unanswered';
  }

  unanswered(): Mismatch[] {
    const request = this.#asked[this.#answers.length];
    if (!request) return [];
    const reason = `the call of ${request.name} waited for an approval that the case does not answer, and was denied`;
    return [
      { ...this.#counts(), reason, call: request.key, fix: 'add approve, deny or { edit: … } to expect.approvals' },
    ];
  }

  unasked(): Mismatch[] {
    if (this.#asked.length >= this.#answers.length) return [];
    const reason = `nothing asked for approval ${this.#asked.length + 1} (${excerpt(asText(this.#answers[this.#asked.length]), 80)})`;
    return [
      {
        ...this.#counts(),
        reason,
        fix: "remove it from expect.approvals, or make a rule of the eval's policy ask for this call",
      },
    ];
  }

  #counts(): Omit<Mismatch, 'reason'> {
    const asked = this.#asked.map(({ name, input }) => `\n${name} ${excerpt(asText(input), 200)}`).slice(0, 10);
    return {
      field: ['approvals'],
      expected: count(this.#answers.length, 'approval'),
      actual: count(this.#asked.length, 'approval') + asked.join(''),
    };
  }
}
