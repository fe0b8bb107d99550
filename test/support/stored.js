// The frozen samples of test/fixtures/stored.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { read } from './docs.js';
import { project, ROOT, withoutGaps } from './project.js';

const STORED = 'test/fixtures/stored';
const MAY_DIFFER = ['version', 'base', 'message', 'fix', 'detail', 'reason', 'needs', 'gate', 'measured', 'limit'];

export const readStored = (file) => read(`${STORED}/${file}`);

/** A project that is a copy of one of the folders. */
export function stored(folder = 'v1') {
  const copy = project();
  cpSync(join(ROOT, STORED, folder), copy.dir, { recursive: true });
  return copy;
}

/** What a later run of a stored report's files must still say. Times, commits and wording may differ. */
export function lastingFacts(reportText) {
  return JSON.parse(reportText, (key, value) => {
    if (key === 'durationMs') return expect.any(Number);
    return MAY_DIFFER.includes(key) && typeof value === 'string' ? expect.any(String) : value;
  });
}

/** Later releases have more stages, and so may skip more, and warn of that. */
export function withoutLaterStages(report) {
  const isLater = ({ stage }) => ['smoke', 'hooks', 'package', 'base'].includes(stage);
  const plugins = report.plugins.map((plugin) => ({
    ...plugin,
    findings: withoutGaps(plugin.findings),
    skipped: plugin.skipped.filter((skip) => !isLater(skip)),
  }));
  return { ...report, plugins };
}
