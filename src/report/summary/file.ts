import { appendFileSync, statSync } from 'node:fs';
import { messageOf } from '../../util/errors.ts';

/** GitHub drops a larger summary whole, with what other commands of the step wrote to it. */
const MOST_BYTES = 1024 * 1024;
/** GitHub masks secrets before it uploads, which can lengthen the text; and a later command may add a line. */
const SPARE_BYTES = 16 * 1024;

/** Appends what `render` makes of the room that is left. Never throws: it returns a sentence if it could not. */
export function appendSummary(file: string, render: (maxBytes: number) => string): string | undefined {
  try {
    const held = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    const gap = held > 0 ? '\n\n' : '';
    const summary = render(MOST_BYTES - SPARE_BYTES - held - gap.length);
    if (!summary) return 'The step summary was not written: the file is already near its limit of 1 MiB.';
    appendFileSync(file, gap + summary);
    return undefined;
  } catch (error) {
    return `The step summary was not written: ${messageOf(error)}.`;
  }
}
