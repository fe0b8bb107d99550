// Takes out of a text what would differ between two commits that do the same.
import { isToday } from '../../plugin/volatile.ts';

/** What is cut off is not compared. */
const LONGEST = 30_000;
const DAY_MS = 86_400_000;

const REPLACED: [pattern: RegExp, mark: string][] = [
  // One more random value anywhere shifts all that follow.
  [/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<uuid>'],
  // Code moves when the code above it grows.
  [/^[ \t]*(at .{1,500}:\d+:\d+\)?|File ".{1,500}", line \d+.*\n.*)$\n?/gm, ''],
  [/\\n {4}at [^"\\]{1,500}/g, ''],
  [/\b\d{1,9}(\.\d{1,20})? ?(ms|µs|milliseconds)\b/g, '<time>'],
  [
    /(?<=(elapsed|took|uptime|(execution|response|processing|query)_?time|duration_?ms)\w{0,20}: )[\d.e-]{1,30}/gi,
    '<time>',
  ],
  [/\b0x[\da-f]{8,16}\b/g, '<address>'],
  [/\/tmp\/plugin-gate-\w{6}/g, '<temporary>'],
  [/(?<=errors\.pydantic\.dev\/)[\d.]{1,9}/g, '<version>'],
  // The gate's own variables, for a function that lists them all.
  [/^.{0,200}PLUGIN_GATE_.*\n?/gm, ''],
];
const DATE =
  /\b(\d{4}-\d\d-\d\d|\d\d [A-Z][a-z]{2} \d{4}|[A-Z][a-z]{2} \d\d \d{4})([T ]\d\d:\d\d(:\d\d([.,]\d{1,9})?)?|\b)/g;
const EPOCH = /(?<![\w.])[12]\d{9}(\d{3})?(\.\d{1,9})?(?!\w)/g;

/** `names` has texts such as folders, each with what stands for it. */
export function makeSteady(text: string, names: [text: string, mark: string][]): string {
  const named = names.reduce((rest, [each, mark]) => rest.replaceAll(each, () => mark), text.slice(0, 2 * LONGEST));
  const plain = REPLACED.reduce((rest, [pattern, mark]) => rest.replace(pattern, mark), named);
  // Files have real times, and so do the languages whose clock is not frozen.
  const isNow = (day: string) => Math.abs(Date.parse(`${day} UTC`) - Date.now()) < 2 * DAY_MS;
  return plain
    .replace(DATE, (whole, day: string) => (isNow(day) ? '<now>' : whole))
    .replace(EPOCH, (number) => (isToday(Number(number)) || isToday(Number(number) * 1000) ? '<now>' : number))
    .slice(0, LONGEST);
}
