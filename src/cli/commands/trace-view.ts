import { basename, resolve } from 'node:path';
import { excerptForPage } from '../../commands/trace/page.ts';
import { markOf, pageFileFor } from '../../commands/trace/page-file.ts';
import { databaseAt, renderStoredRun } from '../../commands/trace/stored-run.ts';
import { renderPage, unreadableNotes } from '../../report/viewer/html.ts';
import { timelineOf } from '../../report/viewer/timeline.ts';
import { EXIT } from '../../util/errors.ts';
import { writeAtomic } from '../../util/files.ts';
import { safeToPrint } from '../../util/printable.ts';
import { print } from '../output.ts';
import { orGiveUp, readOrGiveUp } from '../recording.ts';

/** `trace view`. Resolves to the exit code. */
export async function run(file: string, flags: { out?: string }): Promise<number> {
  const out = pageFileFor(file, flags.out);
  const database = databaseAt(file);
  const page = (await orGiveUp(database, renderStoredRun(database, file))) ?? (await renderRecording(file));
  writeAtomic(out, Buffer.concat([page, Buffer.from(markOf(file))]));
  await print(`${safeToPrint(out)}\n`);
  return EXIT.passed;
}

async function renderRecording(file: string): Promise<Buffer> {
  const excerpt = excerptForPage();
  const { format, unreadable } = await readOrGiveUp(file, (event) => excerpt.see(event));
  const warnings = unreadableNotes(unreadable);
  for (const warning of warnings) process.stderr.write(`warning: ${warning}\n`);
  const timeline = timelineOf(excerpt.finish(), []);
  return renderPage({
    ...timeline,
    title: basename(resolve(file)),
    about: `A recording in the ${format} format`,
    notes: [...warnings, ...timeline.notes],
    failures: [],
  });
}
