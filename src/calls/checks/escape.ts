import { defineRules, error } from '../../core/rules.ts';
import { OUTSIDE, SHELL_MARK } from '../../servers/inputs/marks.ts';
import { orUndefined } from '../../util/errors.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { listTrials, type Tried } from '../trials.ts';

export const rules = defineRules('smoke', {
  'smoke.escape': error(
    "An argument runs as a shell command, or leads out of the server's folder. A warning where it changes the structure of a URL.",
  ),
});

const rule = 'smoke.escape';
/** The awkward text, up to its "&" or its "#". */
const CUT = /café R(&D ?)?$/;

export const check: CallCheck = (log) => [
  ...listTrials(log, 'escapes').flatMap(judgeMark),
  ...listTrials(log, 'awkward').flatMap(judgeAddress),
];

function judgeMark({ call, varied, values }: Tried): Flaw[] {
  const { changedMarks } = call.observed;
  if (!changedMarks && !call.result.text.includes(OUTSIDE.text)) return [];
  if (String(values[0]).endsWith(SHELL_MARK)) {
    const message = (names: string) =>
      `a call of ${names} gives ${varied} to a shell, which ran the command that was in it`;
    return [{ rule, call, message, fix: 'start the program with a list of arguments and no shell' }];
  }
  const verb = changedMarks ? 'changes' : 'reads';
  const message = (names: string) =>
    `a call of ${names} ${verb} a file outside its folder when ${varied} starts with ../`;
  return [{ rule, call, message, fix: 'resolve the path, and refuse it unless it is inside the folder' }];
}

function judgeAddress({ call }: Tried): Flaw[] {
  const parts = (call.observed.requests ?? []).flatMap(({ url }) => orUndefined(() => splitAddress(url)) ?? []);
  if (!call.alone || !parts.some((part) => CUT.test(part))) return [];
  const message = (names: string) =>
    `a call of ${names} puts a text into a URL as it is, so "&", "#" or "?" in it changes the request`;
  const fix = 'encode it, as with encodeURIComponent, URLSearchParams or urllib.parse.quote';
  return [{ rule, severity: 'warning', call, hasNoEval: true, message, fix }];
}

function splitAddress(url: string): string[] {
  const { pathname, searchParams } = new URL(url);
  return [decodeURIComponent(pathname), ...searchParams.values()];
}
