import { join } from 'node:path';
import { HomeWatch } from '../servers/home-watch.ts';
import { MARKS_FOLDER, OUTSIDE } from '../servers/inputs/marks.ts';
import { writeSample } from '../servers/inputs/samples/write.ts';

/** Makes the folder of marks, and gives a function that says whether anything in it has changed since. */
export function watchMarks(home: string): () => boolean {
  writeSample(home, `/${MARKS_FOLDER}/${OUTSIDE.name}`);
  const watch = new HomeWatch(join(home, MARKS_FOLDER));
  watch.takeChanges();
  return () => watch.takeChanges().files.length > 0;
}
