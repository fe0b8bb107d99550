// Adds up a folder of vitest's JSON results into one closing line.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const dir = process.argv[2];
const runs = readdirSync(dir).map((file) => JSON.parse(readFileSync(join(dir, file), 'utf8')));
const total = (field) => runs.reduce((sum, run) => sum + run[field], 0);
const skipped = total('numPendingTests') + total('numTodoTests');

console.log(
  `${total('numPassedTests')} passed, ${total('numFailedTests')} failed${skipped ? `, ${skipped} skipped` : ''}`,
);
