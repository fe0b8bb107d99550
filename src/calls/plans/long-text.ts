// One message that is too long for one read of a pipe, with characters of several bytes wherever it is split.
import { listFreeTexts } from '../free-text.ts';
import type { Plan } from '../plan.ts';
import { pickTwins } from '../twin.ts';

/** The pipe between two Node.js processes is read 64 KiB at a time. Of two such splits, one falls within a character. */
const LONG = '語'.repeat(45_000);

export const plan: Plan = {
  name: 'long-text',
  rank: 65,
  makesTrials: true,
  async run(target, call) {
    for (const twin of pickTwins(target).filter(({ hasWorked }) => hasWorked)) {
      const field = listFreeTexts(twin).find((each) => twin.fits([[each, LONG]]));
      if (!field) continue;
      await call(twin.vary([[field, LONG]]));
      return;
    }
  },
};
