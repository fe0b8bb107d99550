// Runs the docs' shell blocks as written. Those of one page run in order, in one folder. Needs bash, sqlite3 and uv.
import { chmodSync, cpSync, readFileSync, symlinkSync } from 'node:fs';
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
  'docs/formats/kotoba.md': () => ({ folder: example('kotoba-units') }),
  'docs/cli.md': () => ({ ...inPlugin(), address: `git+${pathToFileURL(repositoryCopy().dir)}` }),
  async 'docs/recordings.md'() {
    const folder = shop({
      'agents/clerk.yaml': clerk(),
      'evals/a.yaml': { agent: 'acme-clerk', cases: [{ name: 'a', input: 'Hello' }] },
    });
    const { flags, env } = await modelApi({ Hello: ['Hello.'] });
    return { folder, env, flags: flags.join(' ') };
  },
  async 'docs/oz0.md'() {
    const { home, file } = standIn();
    const { url } = await mirror({ '/oz0': readFileSync(file) });
    const env = { HOME: home.dir, OZ0_URL: `${url}/oz0`, OZ0_SHA256: sha256(readFileSync(file)) };
    return { folder: project(pluginFiles()), env };
  },
};

const shellOf = (page) => blocksOf(page).filter(({ language }) => language === 'sh');

test.each(PAGES.filter((page) => shellOf(page).length > 0))('the commands of %s succeed', async (page) => {
  const { folder, env, address, flags = '' } = await (SETTINGS[page] ?? inPlugin)();
  const [cli] = entry('cli');
  const machine = project({ 'shim/plugin-gate': `#!/bin/sh\nexec node '${cli}' "$@" ${flags}\n`, 'tmp/.keep': '' });
  chmodSync(machine.path('shim/plugin-gate'), 0o755);
  // A page that installs the command must go on to use what it installed.
  const PATH = [machine.path(address ? 'bin' : 'shim'), process.env.PATH].join(delimiter);
  const variables = cleanEnv({ PATH, npm_config_prefix: machine.dir, XDG_CACHE_HOME: machine.path('cache'), ...env });

  for (const { at, code } of shellOf(page)) {
    const script = code
      .replace(OWN_TESTS, '')
      .replace(LONG_SCRIPTS, '')
      .replaceAll('/tmp/', machine.path('tmp/'))
      .replace('git+https://github.com/OWNER/plugin-gate.git', () => address);
    const options = { cwd: folder.dir, env: variables, extendEnv: false, reject: false, all: true };
    const { exitCode, all } = await execa('bash', ['-euo', 'pipefail', '-c', script], options);
    expect(exitCode, `${at}\n${all}`).toBe(0);
  }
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
