import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { blocksOf, codeSpans, tablesOf } from '../support/docs.js';
import { brief, cleanEnv, project, ROOT } from '../support/project.js';
import { scripted } from '../support/servers.js';

const PAGE = 'docs/architecture.md';

test('the table has every folder of src/', () => {
  const folders = readdirSync(join(ROOT, 'src')).filter((name) => !name.includes('.') && name !== 'generated');
  const listed = tablesOf(PAGE)[0].flatMap(([first]) => codeSpans(first));
  expect(listed.sort()).toEqual(folders.map((name) => `${name}/`).sort());
});

test("the page's three files add a format, a rule and a reporter", { timeout: 600_000 }, async () => {
  const source = project().withPackages();
  for (const part of ['src', 'scripts', 'schemas', 'package.json', 'package-lock.json', 'tsconfig.json'])
    cpSync(join(ROOT, part), source.path(part), { recursive: true, filter: (path) => !path.endsWith('generated') });
  const added = blocksOf(PAGE).filter(({ language }) => language === 'ts');
  expect(added.map(({ file }) => source.has(file))).toEqual([false, false, false]);
  source.write(Object.fromEntries(added.map(({ file, code }) => [file, code])));
  await execa(process.execPath, ['scripts/draft.mjs'], { cwd: source.dir });
  await execa(process.execPath, ['node_modules/typescript/bin/tsc', '--noEmit'], { cwd: source.dir });

  const plugin = project({
    'notes/acme.yaml': { servers: { s: scripted() } },
    'notes/evals/a.yaml': { tool: 's.echo', cases: [{ name: 'answers' }] },
  });
  const out = project();
  const run = (entry, args, env) =>
    execa(process.execPath, [source.path(`.draft/${entry}.js`), ...args], {
      cwd: plugin.dir,
      env: cleanEnv(env),
      extendEnv: false,
    });
  const { stdout } = await run('cli', ['check', '--json', '--tsv', out.path('check')]);
  const [report] = JSON.parse(stdout).plugins;
  expect(report).toMatchObject({ format: 'acme', evals: [{ passed: 1 }] });
  expect(brief(report.findings)).toEqual(['warning version.absent notes/acme.yaml:1']);

  await run('cli', ['check', '--shard', '1/1', '--report', out.path('shard.json')]);
  await run('cli', ['merge', out.path('shard.json'), '--tsv', out.path('merge')]);
  await run('index', [], { INPUT_TSV: out.path('action'), RUNNER_TEMP: out.dir });
  for (const file of ['check', 'merge', 'action'])
    expect(out.read(file), file).toBe('notes/acme.yaml:1:1\tversion.absent\tnotes states no version\n');

  // A reporter that cannot even load costs nothing until it is asked for.
  source.edit('src/report/outputs/tsv.ts', 'export const help', "throw new Error('loaded');\nexport const help");
  await execa(process.execPath, ['scripts/draft.mjs'], { cwd: source.dir });
  expect((await run('cli', ['lint', '--help'])).stdout).toMatch(/--tsv <file> +also write the findings/);
  await run('cli', ['lint', '--sarif', out.path('sarif')]);
  await expect(run('cli', ['lint', '--tsv', out.path('lint')])).rejects.toThrow('loaded');
});
