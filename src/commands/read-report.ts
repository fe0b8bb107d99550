import { readFileSync, statSync } from 'node:fs';
import { REPORT_SCHEMA, type Report } from '../core/report.ts';
import { newerFormat, UPGRADE } from '../core/stored.ts';
import { CannotRun, codeOf } from '../util/errors.ts';
import { isObject, isTooDeep, tryJson } from '../util/json.ts';
import { validatorOf } from '../util/on-demand.ts';
import { excerpt } from '../util/text.ts';
import { withAddedFields } from './older-reports.ts';

const MOST_MIB = 64;
const validator = validatorOf('report');

/** A report that an earlier run wrote. `name` is the file as the user gave it. */
export function readReport(file: string, name = file): Report {
  const report = tryJson(textOf(file, name));
  const newer = isObject(report) && newerFormat(report.schema, REPORT_SCHEMA);
  if (newer) throw new CannotRun(`${name} ${newer}: ${UPGRADE}.`);
  if (!isTooDeep(report) && validator(report)) return withAddedFields(report as Report);
  const [error] = (isObject(report) && report.schema === REPORT_SCHEMA && validator.errors) || [];
  const where = error ? `: ${excerpt(error.instancePath, 100) || 'it'} ${error.message}` : '';
  throw new CannotRun(`${name} is not a valid report in the format ${REPORT_SCHEMA}${where}. Write one with --report.`);
}

function textOf(file: string, name: string): string {
  let why: string;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) why = 'is not a regular file';
    else if (stats.size > MOST_MIB * 1024 * 1024) why = `is larger than the limit of ${MOST_MIB} MiB`;
    else return readFileSync(file, 'utf8').replace(/^\ufeff/, '');
  } catch (error) {
    why = `cannot be read (${codeOf(error)})`;
  }
  throw new CannotRun(`The report ${name} ${why}. Check its path.`);
}
