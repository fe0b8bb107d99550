import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { blocksOf, codeSpans, tablesOf } from '../support/docs.js';
import { brief, cleanEnv, project, ROOT } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { TEXT, takes, writtenServer } from '../support/written-server.js';

const PAGE = 'docs/architecture.md';

test('the table has every folder of src/', () => {
  const folders = readdirSync(join(ROOT, 'src')).filter((name) => !name.includes('.'));
  const listed = tablesOf(PAGE)[0].flatMap(([first]) => codeSpans(first));
  expect(listed.sort()).toEqual(folders.map((name) => `${name}/`).sort());
});

test("the page's files add a stage, a format, a rule, a plan, a check and a reporter", {
  timeout: 600_000,
}, async () => {
  const source = project().withPackages();
  for (const part of ['src', 'scripts', 'schemas', 'package.json', 'package-lock.json', 'tsconfig.json', 'LICENSE'])
    cpSync(join(ROOT, part), source.path(part), { recursive: true });
  const added = blocksOf(PAGE).filter(({ language }) => language === 'ts');
  expect(added.map(({ file }) => source.has(file))).toEqual(Array(8).fill(false));
  source.write(Object.fromEntries(added.map(({ file, code }) => [file, code])));
  source.edit('src/gate/stages.ts', '  stages.probe,', '  stages.titles,\n  stages.probe,');
  await execa(process.execPath, ['scripts/draft.mjs'], { cwd: source.dir });
  await execa(process.execPath, ['node_modules/typescript/bin/tsc', '--noEmit'], { cwd: source.dir });

  const plugin = project({
    'notes/acme.yaml': { servers: { s: scripted({ tools: [{ name: 'echo' }] }) } },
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
  expect(brief(report.findings)).toEqual([
    'warning version.absent notes/acme.yaml:1',
    'warning title.missing notes/acme.yaml:1',
  ]);
  expect(report.titles).toEqual({ missing: 1 });
  expect((await run('cli', ['check'])).stdout).toMatch(/^ +warning +Titles +1 missing +limit: no errors$/m);

  const careless = writtenServer({
    find: { inputSchema: takes({ id: TEXT }), code: `return args.id === '' ? '' : 'a note';` },
  });
  const called = await run('cli', ['check', '--json', careless.dir]);
  expect(JSON.parse(called.stdout).plugins[0].findings.find(({ rule }) => rule === 'smoke.empty')).toMatchObject({
    message: 'shop.find answered with nothing',
    line: 5,
    detail: expect.stringContaining('input: {"id":""}'),
  });

  await run('cli', ['check', '--shard', '1/1', '--report', out.path('shard.json')]);
  await run('cli', ['merge', out.path('shard.json'), '--tsv', out.path('merge')]);
  await run('index', [], { INPUT_TSV: out.path('action'), RUNNER_TEMP: out.dir });
  for (const file of ['check', 'merge', 'action'])
    expect(out.read(file), file).toBe(
      'notes/acme.yaml:1:1\tversion.absent\tnotes states no version\nnotes/acme.yaml:1:1\ttitle.missing\ts.echo has no title\n',
    );

  // A reporter that cannot even load costs nothing until it is asked for.
  source.edit('src/report/outputs/tsv.ts', 'export function', "throw new Error('loaded');\nexport function");
  await execa(process.execPath, ['scripts/draft.mjs'], { cwd: source.dir });
  expect((await run('cli', ['lint', '--help'])).stdout).toMatch(/--tsv <file> +also write the findings/);
  await run('cli', ['lint', '--sarif', out.path('sarif')]);
  await expect(run('cli', ['lint', '--tsv', out.path('lint')])).rejects.toThrow('loaded');
});
