import { readFileSync } from 'node:fs';
import { CannotRun, codeOf } from '../support/errors.ts';
import { isObject, tryJson } from '../support/json.ts';
import { newerFormat, UPGRADE } from '../support/stored.ts';
import { REPORT_SCHEMA, type Report } from './report.ts';

const isPlugin = (plugin: unknown): boolean =>
  isObject(plugin) &&
  ['name', 'path', 'digest'].every((field) => typeof plugin[field] === 'string') &&
  ['findings', 'skipped', 'written'].every((field) => Array.isArray(plugin[field])) &&
  isObject(plugin.limits);

/** A report that an earlier run wrote. `name` is the file as the user gave it. */
export function readReport(file: string, name = file): Report {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new CannotRun(`The report ${name} cannot be read (${codeOf(error)}). Check its path.`);
  }
  const report = tryJson(text.replace(/^\ufeff/, ''));
  const newer = isObject(report) && newerFormat(report.schema, REPORT_SCHEMA);
  if (newer) throw new CannotRun(`${name} ${newer}: ${UPGRADE}.`);
  if (
    isObject(report) &&
    report.schema === REPORT_SCHEMA &&
    Array.isArray(report.plugins) &&
    report.plugins.every(isPlugin)
  ) {
    return report as unknown as Report;
  }
  throw new CannotRun(`${name} is not a whole report in the format ${REPORT_SCHEMA}. Write one with --report.`);
}
