// Adds up vitest's JSON results into one closing line.
import { readFileSync } from 'node:fs';

const runs = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, 'utf8')));
const total = (field) => runs.reduce((sum, run) => sum + run[field], 0);
const skipped = total('numPendingTests') + total('numTodoTests');

console.log(
  `${total('numPassedTests')} passed, ${total('numFailedTests')} failed${skipped ? `, ${skipped} skipped` : ''}`,
);
