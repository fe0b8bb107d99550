import { realpathSync } from 'node:fs';
import { basename, parse, resolve } from 'node:path';
import { renderPage, unreadableNotes } from '../../report/viewer/html.ts';
import { Timeline } from '../../report/viewer/timeline.ts';
import { CannotRun, EXIT } from '../../util/errors.ts';
import { isFile, writeAtomic } from '../../util/files.ts';
import { safeToPrint } from '../../util/printable.ts';
import { print } from '../output.ts';
import { readOrGiveUp } from '../recording.ts';

/** `trace view`. Resolves to the exit code. */
export async function run(file: string, flags: { out?: string }): Promise<number> {
  const recording = resolve(file);
  const out = resolve(flags.out ?? `${parse(recording).name || 'trace'}.html`);
  if (isFile(out) && isFile(recording) && realpathSync(out) === realpathSync(recording))
    throw new CannotRun(`The page would replace the recording ${file}. Give --out another file.`);

  const timeline = new Timeline();
  const { format, unreadable } = await readOrGiveUp(file, (event) => timeline.see(event));
  const notes = unreadableNotes(unreadable);
  const about = `A recording in the ${format} format`;
  const steps = timeline.finish();
  writeAtomic(
    out,
    renderPage({
      title: basename(recording),
      about,
      notes: [...notes, ...timeline.notes],
      failures: [],
      totals: timeline.totals,
      steps,
    }),
  );
  for (const note of notes) process.stderr.write(`warning: ${note}\n`);
  await print(`${safeToPrint(out)}\n`);
  return EXIT.passed;
}
