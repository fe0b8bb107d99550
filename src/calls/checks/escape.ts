import { defineRules, error } from '../../core/rules.ts';
import { AWKWARD, OPTION_MARK, OUTSIDE, SHELL_MARK } from '../../servers/inputs/marks.ts';
import { orUndefined } from '../../util/errors.ts';
import { tryJson } from '../../util/json.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { listTrials, type Tried } from '../trials.ts';

export const rules = defineRules('smoke', {
  'smoke.escape': error(
    "An argument runs as a shell command, or leads out of the server's folder. A warning where it changes the structure of a URL or a query, or becomes a program's option.",
  ),
});

const rule = 'smoke.escape';
/** The awkward text, up to its "&" or its "#". */
const CUT = /café R(&D ?)?$/;
/** The awkward text with its own quotes as they are, in a condition such as `title ~ "…"` or `name eq '…'`. */
const IN_A_CONDITION = new RegExp(`([=~] ?|\\b(in ?\\(|like |contains |eq )|\\w:)["']%?${escapeRegExp(AWKWARD)}`, 'i');
const UNKNOWN_OPTION =
  /((unknown|unrecognized|illegal|bad|no such) (option|flag|argument|switch)|invalid option|flag provided but not defined)\W{1,6}plugin-gate-mark/i;

export const check: CallCheck = (log) => [
  ...listTrials(log, 'escapes').flatMap(judgeMark),
  ...listTrials(log, 'awkward').flatMap((tried) => [...judgeAddress(tried), ...judgeQuery(tried)]),
];

function judgeMark({ call, varied, values }: Tried): Flaw[] {
  const { changedMarks } = call.observed;
  if (values[0] === OPTION_MARK && UNKNOWN_OPTION.test(call.result.text)) {
    const message = (names: string) =>
      `a call of ${names} gives ${varied} to a program, which takes it for an option if it starts with -`;
    return [
      { rule, severity: 'warning', call, message, fix: 'put -- before it, or refuse a value that starts with -' },
    ];
  }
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
  return [{ rule, severity: 'warning', call, message, fix }];
}

function judgeQuery({ call }: Tried): Flaw[] {
  const texts = (call.observed.requests ?? []).flatMap(({ url, body = '' }) =>
    listTexts([orUndefined(() => splitAddress(url)), tryJson(body) ?? [...new URLSearchParams(body).values()]]),
  );
  if (!call.alone || !texts.some((text) => IN_A_CONDITION.test(text))) return [];
  const message = (names: string) =>
    `a call of ${names} puts a text between quotes in a query as it is, so a quote in it changes the query`;
  return [{ rule, severity: 'warning', call, message, fix: 'escape its quotes and backslashes' }];
}

function listTexts(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(listTexts) : [];
}

function splitAddress(url: string): string[] {
  const { pathname, searchParams } = new URL(url);
  return [decodeURIComponent(pathname), ...searchParams.values()];
}
