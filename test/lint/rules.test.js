// The static rules' failing and passing fixtures, from test/lint/cases. One repository holds them all, so a few runs do.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulesPage } from '../../scripts/rules-page.mjs';
import { catalogue } from '../../src/gate/rules.generated.ts';
import { IS_WINDOWS } from '../support/platform.js';
import { project, ROOT } from '../support/project.js';

const files = readdirSync(join(ROOT, 'test/lint/cases'));
const modules = await Promise.all(files.map((file) => import(join(ROOT, 'test/lint/cases', file))));
const cases = modules.flatMap((module, i) =>
  module.default.map((each, n) => ({ ...each, id: `${files[i].slice(0, -3)}-${n}` })),
);

/** Each fixture's folder is named `plugin`, in a folder of its own. */
function repositoryOf(kind, chosen) {
  const repo = project();
  for (const each of chosen) {
    const under = (file) => `${each.id}/plugin/${file}`;
    repo.write(Object.fromEntries(Object.entries(each[kind]).map(([file, content]) => [under(file), content])));
    for (const file of (each.executable ?? []).map(under).filter(repo.has)) chmodSync(repo.path(file), 0o755);
  }
  repo.git('init', '-q');
  return repo;
}

async function findingsById(repo, chosen, ...flags) {
  const { findings } = await repo.report(['lint', ...chosen.map(({ id }) => `${id}/plugin`), ...flags]);
  return (id) =>
    findings
      .filter(({ file }) => file.startsWith(`${id}/`))
      .map((finding) => ({ ...finding, file: finding.file.replace(`${id}/plugin/`, '') }));
}

const briefly = (findings) =>
  findings.map(({ severity, rule, file, line, column, message }) => [
    severity,
    rule,
    `${file}:${line}:${column}`,
    message,
  ]);

test('each failing fixture gives its one finding, at its place', async () => {
  // Windows has no modes, so there a file that git does not track counts as executable.
  const failing = cases.filter(({ rule }) => !IS_WINDOWS || rule !== 'hook.not-executable');
  const found = await findingsById(repositoryOf('fails', failing), failing);
  for (const { id, rule, at, severity = catalogue[rule].severity, fixed, fix } of failing) {
    expect.soft(briefly(found(id)), id).toEqual([[severity, rule, at, expect.any(String)]]);
    expect
      .soft(found(id)[0], id)
      .toMatchObject({ fixable: fixed !== undefined, fix: expect.stringContaining(fix ?? ' ') });
  }
});

test('each passing fixture gives none', async () => {
  const found = await findingsById(repositoryOf('passes', cases), cases);
  for (const { id } of cases) expect.soft(briefly(found(id)), id).toEqual([]);
});

test('--fix makes each fixable fixture exactly its fixed form', async () => {
  const fixable = cases.filter(({ fixed }) => fixed);
  const repo = repositoryOf('fails', fixable);
  const found = await findingsById(repo, fixable, '--fix');
  for (const { id, fixed } of fixable) {
    expect.soft(briefly(found(id)), id).toEqual([]);
    for (const [file, text] of Object.entries(fixed)) expect.soft(repo.read(`${id}/plugin/${file}`), id).toBe(text);
  }
});

test('docs/rules.md is what `npm run docs` writes', () => {
  expect(readFileSync(join(ROOT, 'docs/rules.md'), 'utf8')).toBe(rulesPage(catalogue));
});
