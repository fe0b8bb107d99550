// Builds dist/, which is what users run.
import { build } from './build.mjs';

await build('dist');
