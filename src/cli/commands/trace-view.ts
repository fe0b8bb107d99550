import { basename, resolve } from 'node:path';
import { markOf, pageFileFor } from '../../commands/trace/page-file.ts';
import { renderPage, unreadableNotes } from '../../report/viewer/html.ts';
import { Timeline } from '../../report/viewer/timeline.ts';
import { EXIT } from '../../util/errors.ts';
import { writeAtomic } from '../../util/files.ts';
import { safeToPrint } from '../../util/printable.ts';
import { print } from '../output.ts';
import { readOrGiveUp } from '../recording.ts';

/** `trace view`. Resolves to the exit code. */
export async function run(file: string, flags: { out?: string }): Promise<number> {
  const out = pageFileFor(file, flags.out);
  const timeline = new Timeline();
  const { format, unreadable } = await readOrGiveUp(file, (event) => timeline.see(event));
  const notes = unreadableNotes(unreadable);
  const about = `A recording in the ${format} format`;
  const steps = timeline.finish();
  const page = renderPage({
    title: basename(resolve(file)),
    about,
    notes: [...notes, ...timeline.notes],
    failures: [],
    totals: timeline.totals,
    steps,
  });
  writeAtomic(out, Buffer.concat([page, Buffer.from(markOf(file))]));
  for (const note of notes) process.stderr.write(`warning: ${note}\n`);
  await print(`${safeToPrint(out)}\n`);
  return EXIT.passed;
}
