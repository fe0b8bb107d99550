// Every kind of file in a plugin, and the reports that merge and verify read.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeReports } from '../../src/commands/merge.ts';
import { readReport } from '../../src/commands/read-report.ts';
import { verifyReport } from '../../src/commands/verify.ts';
import { project, ROOT } from '../support/project.js';
import { gate, verdictOf } from './in-process.js';
import { damagedFile, fuzz, oneOf } from './mutations.js';
import { contentsOf } from './support.js';

const STORED = join(ROOT, 'test/fixtures/stored/v1');
const stored = contentsOf(join(STORED, 'plugin'));
const desk = contentsOf(join(ROOT, 'examples/refund-desk'));
const modules = await Promise.all(
  readdirSync(join(ROOT, 'test/lint/cases')).map((file) => import(join(ROOT, 'test/lint/cases', file))),
);
const lintCases = modules.flatMap((module) => module.default);

/** Runs `work(folder)` on one of the samples, with one of its `wanted` files damaged. */
function fuzzFiles(runs, samples, wanted, work) {
  const root = project();
  return fuzz(runs, ['passed', 'failed'], async (how, show) => {
    const sample = oneOf(samples, how.pick);
    const names = Object.keys(sample).filter((name) => wanted.test(name));
    // A damaged path may lead upwards, and must find little there.
    const under = (name) => `a/b/plugin/${name}`;
    root.write(Object.fromEntries(Object.entries(sample).map(([name, content]) => [under(name), content])));
    try {
      if (names.length === 0) return 'no such file';
      const name = oneOf(names, Math.floor(how.pick / samples.length));
      const content = damagedFile(name, root.read(under(name)), how);
      root.write({ [under(name)]: content });
      show({ [name]: String(content) });
      return await verdictOf(() => work(root.path(under('')), how));
    } finally {
      root.remove('a');
    }
  });
}

const READ = /\.(json|ya?ml|toml|md|py)$|^\.gitignore$/;

test("lint and its fixes read damaged copies of every rule's fixtures", () =>
  fuzzFiles(
    150,
    lintCases.flatMap(({ passes, fails }) => [passes, passes, fails]),
    READ,
    (dir, how) => gate('lint', dir, { fix: how.pick % 5 === 0 }),
  ));

test('lint reads a damaged agent, flow, policy, drill, eval or generated file', () =>
  fuzzFiles(25, [desk, stored], /^(?!package).*\.(json|yaml)$/, (dir) => gate('lint', dir)));

test('a job runs on a damaged agent, flow, eval, recording or generated file', () =>
  fuzzFiles(6, [stored], /^(agents|flows|evals|tools)/, (dir, how) =>
    gate(oneOf(['check', 'test'], how.changes[0].at), dir),
  ));

test('merge reads a damaged report', () => {
  const shards = contentsOf(join(STORED, 'shards'));
  const failing = JSON.parse(shards['1.json']);
  const delta = { before: 1, after: 2 };
  Object.assign(failing.plugins[0], {
    findings: [
      {
        rule: 'a.b',
        severity: 'error',
        message: 'c',
        fix: 'd',
        fixable: false,
        file: 'e',
        line: 1,
        column: 1,
        detail: 'f',
      },
    ],
    drill: [{ name: 'a', kind: 'write', status: 'failed', writes: 2, reason: 'b' }],
    change: {
      base: 'a',
      tokens: delta,
      coverage: delta,
      amplification: [{ function: 'a', ...delta }],
      added: ['a'],
      removed: ['b'],
      breaking: [{ function: 'c', reasons: ['d'] }],
      noLongerReadOnly: [],
    },
  });
  return fuzzFiles(80, [shards, { ...shards, '1.json': failing }], /json$/, (dir) => mergeReports(['.'], dir));
});

test('verify reads a damaged report', async () => {
  const root = project();
  const original = contentsOf(STORED)['report.json'];
  root.write(Object.fromEntries(Object.entries(stored).map(([name, content]) => [`plugin/${name}`, content])));
  await fuzz(40, ['passed', 'refused'], (how, show) => {
    root.write({ 'report.json': damagedFile('report.json', original, how) });
    show(how);
    return verdictOf(() => {
      expect(verifyReport('../report.json', '.', root.path('plugin'))).toBeInstanceOf(Array);
      return readReport(root.path('report.json'));
    });
  });
});
