// Runs the docs' `sh` and `console` blocks as written. Those of one page run in order, in one folder.
// Needs bash, perl, bubblewrap, sqlite3 and uv. With UPDATE_DOCS=1, it writes the real output into the `console` blocks.
import { chmodSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { pluginFiles, standIn } from '../oz0/stand-in.js';
import { blocksOf, PAGES, read } from '../support/docs.js';
import { mirror, sha256 } from '../support/loopback.js';
import { modelApi } from '../support/models.js';
import { cleanEnv, entry, example, project, ROOT } from '../support/project.js';
import { claudeSession } from '../support/recordings.js';
import { repositoryCopy } from '../support/repository.js';
import { clerk, shop } from '../support/shop.js';

/** CI is this command, so it cannot run it. */
const OWN_TESTS = 'npm ci && npm test';
/** These take many minutes, and are only held to package.json. */
const LONG_SCRIPTS = /^npm run (bench|soak)\b.*/gm;

const UPDATE = process.env.UPDATE_DOCS === '1';
/** The README quotes this guide's failed run. */
const QUOTED_GUIDE = 'docs/guides/mcp-server.md';

const inEmptyFolder = () => ({ folder: project() });

function inClone() {
  const folder = project();
  symlinkSync(dirname(entry('cli')[0]), folder.path('dist'));
  const filter = (path) => !path.endsWith('node_modules');
  cpSync(join(ROOT, 'examples'), folder.path('examples'), { recursive: true, filter });
  return { folder };
}

function inPlugin() {
  const session = claudeSession([{ id: 'a', name: 'Read', input: { file_path: 'a.ts' }, result: 'text' }]);
  return { folder: example('refund-desk').write({ 'session.jsonl': session }) };
}

/** Where a page's commands run, if not in a plain plugin. `flags` are added to each run of `plugin-gate`. */
const SETTINGS = {
  'README.md': inClone,
  'examples/note-guard/README.md': inClone,
  'examples/reading-list/README.md': inClone,
  'examples/refund-desk/README.md': inClone,
  'docs/guides/mcp-server.md': inEmptyFolder,
  'docs/guides/host-plugin.md': inEmptyFolder,
  'docs/guides/oz0-plugin.md': inEmptyFolder,
  'docs/formats.md': () => ({ folder: example('kotoba-units') }),
  'docs/cli.md': () => ({ ...inPlugin(), address: `git+${pathToFileURL(repositoryCopy().dir)}` }),
  async 'docs/evals.md'() {
    const folder = shop({
      // The sandbox does not show the scripted server's files.
      'plugin-gate.yaml': { skip: ['smoke'] },
      'agents/clerk.yaml': clerk(),
      'evals/a.yaml': { agent: 'acme-clerk', cases: [{ name: 'a', input: 'Hello' }] },
    });
    const { flags, env } = await modelApi({ Hello: ['Hello.'] });
    return { folder, env, flags: flags.join(' ') };
  },
  async 'docs/agents.md'() {
    const { home, file } = standIn();
    const { url } = await mirror({ '/oz0': readFileSync(file) });
    const env = { HOME: home.dir, OZ0_URL: `${url}/oz0`, OZ0_SHA256: sha256(readFileSync(file)) };
    return { folder: project(pluginFiles()), env };
  },
};

const isSession = ({ language }) => language === 'console';
const shellOf = (page) =>
  blocksOf(page).filter((block) => block.language === 'sh' || (isSession(block) && page !== 'README.md'));

const untimed = (text) => text.replace(/ \([\d.]+m?s\)$|(?<=^Answered in )[\d.]+m?s/gm, '');

/** Compares a page's nth `console` block with `real`. Times may differ. */
function expectSession(page, n, real) {
  const { at, code } = blocksOf(page).filter(isSession)[n];
  if (!UPDATE) expect(untimed(code), `${at}: refresh it with UPDATE_DOCS=1`).toBe(untimed(real));
  else if (untimed(code) !== untimed(real)) {
    const parts = read(page).split('```console\n');
    parts[n + 1] = real + parts[n + 1].slice(code.length);
    writeFileSync(join(ROOT, page), parts.join('```console\n'));
  }
}

const WITH_COMMANDS = PAGES.filter((page) => shellOf(page).length > 0);

test.each(WITH_COMMANDS)('the commands of %s do what it says', { timeout: 600_000 }, async (page) => {
  const { folder, env, address, flags = '' } = await (SETTINGS[page] ?? inPlugin)();
  const [cli] = entry('cli');
  const machine = project({ 'shim/plugin-gate': `#!/bin/sh\nexec node '${cli}' "$@" ${flags}\n`, 'tmp/.keep': '' });
  chmodSync(machine.path('shim/plugin-gate'), 0o755);
  // A page that installs the command must go on to use what it installed.
  const PATH = [machine.path(address ? 'bin' : 'shim'), process.env.PATH].join(delimiter);
  const variables = cleanEnv({ PATH, npm_config_prefix: machine.dir, XDG_CACHE_HOME: machine.path('cache'), ...env });

  const options = { cwd: folder.dir, env: variables, extendEnv: false, reject: false, all: true };
  const bash = (script) => execa('bash', ['-euo', 'pipefail', '-c', script], options);

  let sessions = 0;
  for (const { at, language, code } of shellOf(page)) {
    if (language === 'console') {
      const [prompt] = code.split('\n');
      const { exitCode, stdout, all } = await bash(prompt.replace(/^\$ /, ''));
      expect(exitCode, `${at}\n${all}`).toBe(/^Failed: /m.test(stdout) ? 1 : 0);
      expectSession(page, sessions++, `${prompt}\n${stdout}\n`);
      continue;
    }
    const script = code
      .replace(OWN_TESTS, '')
      .replace(LONG_SCRIPTS, '')
      .replaceAll('/tmp/', machine.path('tmp/'))
      .replace('git+https://github.com/OWNER/plugin-gate.git', () => address);
    const { exitCode, all } = await bash(script);
    expect(exitCode, `${at}\n${all}`).toBe(0);
  }
});

test.each(PAGES.filter((page) => page.startsWith('docs/guides/')))('%s shows a pass and then a failure', (page) => {
  expect(read(page).match(/^(Passed|Failed)(?=: )/gm)).toEqual(['Passed', 'Failed']);
});

test("the README's output is the guide's failed run, cut to the start of the finding, its fix and the verdict", () => {
  const lines = blocksOf(QUOTED_GUIDE).filter(isSession)[1].code.split('\n');
  const finding = lines.findIndex((line) => /^\S+:\d+:\d+: error /.test(line));
  const kept = [
    lines[0],
    ...lines.slice(finding, finding + 3),
    ...lines.filter((line) => /^( {2}fix|Failed): /.test(line)),
  ];
  expectSession('README.md', 0, `${kept.join('\n')}\n`);
});

test("the README's second output is the example's run, cut to four stages and the verdict", async () => {
  const command = 'check examples/refund-desk --drill';
  const { stdout } = await inClone().folder.run(command.split(' '));
  const rows = stdout
    .split('\n')
    .filter((line) => /^ {2}\w+ +(Eval: |Probe|Coverage|Drill)|^(Passed|Failed)/.test(line));
  expectSession('README.md', 1, `$ plugin-gate ${command}\n${rows.join('\n').replace(/ +limit: .*/g, '')}\n`);
});

test("the README's command for the tests is what CI runs", () => {
  expect(read('README.md')).toContain(OWN_TESTS);
  expect(read('.github/workflows/ci.yml')).toMatch(/run: npm ci\n +- run: npm test\n/);
});

test('every npm script that a page names exists', () => {
  const named = new Set(PAGES.flatMap((page) => read(page).match(/(?<=npm run )[\w:]+/g) ?? []));
  // The one in settings.md is the user's own.
  expect([...named].filter((name) => !(name in JSON.parse(read('package.json')).scripts))).toEqual(['build']);
});
