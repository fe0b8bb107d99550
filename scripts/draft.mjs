// Builds the program in .draft/, to try a change and leave dist/ alone: `node .draft/cli.js check`.
import { build } from './build.mjs';

await build('.draft');
