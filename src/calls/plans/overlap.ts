// Writes that are sent together, as hosts send them, between two that are sent alone. The functions that read show what was kept.
import { listFreeTexts } from '../free-text.ts';
import type { Call, Plan } from '../plan.ts';
import { hasSucceeded, type Trial } from '../record.ts';
import { destroys, mayWrite } from '../subjects.ts';
import { type Change, pickTwins, type Twin } from '../twin.ts';

const MOST_WRITERS = 3;
const MOST_READERS = 4;
const AT_ONCE = 6;

export const plan: Plan = {
  name: 'overlap',
  rank: 47,
  makesTrials: true,
  async run(target, call) {
    const local = pickTwins(target, 'fewest').filter(
      ({ hasWorked, hasRequests, subject }) => hasWorked && !hasRequests && !destroys(subject.definition),
    );
    const writers = local.filter((twin) => mayWrite(twin.subject) && listFreeTexts(twin).length > 0);
    const readers = local.filter(({ subject }) => !mayWrite(subject));
    readers.sort((a, b) => countRequired(a) - countRequired(b));
    for (const writer of readers.length > 0 ? writers.slice(0, MOST_WRITERS) : []) {
      if (!(await writeTogether(writer, call))) continue;
      for (const reader of readers.slice(0, MOST_READERS)) await call(reader.vary());
    }
  },
};

const countRequired = ({ fields }: Twin): number => fields.filter(({ isRequired }) => isRequired).length;

/** Says whether the writes were made. Their texts sort as they were sent, so no page of a list has both ends and not the middle. */
async function writeTogether(twin: Twin, call: Call): Promise<boolean> {
  const list = (number: number) => listFreeTexts(twin).map((field): Change => [field, `test${twin.call.id}x${number}`]);
  const write = (number: number, delivery?: Trial['delivery']) => call(twin.vary(list(number), { delivery }));
  const first = twin.fits(list(0)) ? await write(0) : undefined;
  if (!first || !hasSucceeded(first)) return false;
  await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => write(index + 1, 'together')));
  await write(AT_ONCE + 1);
  return true;
}
