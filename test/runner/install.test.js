// The CLI as a user gets it: installed outside the checkout, with none of its node_modules.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { PAGES, read } from '../support/docs.js';
import { cleanEnv, project, ROOT } from '../support/project.js';
import { repositoryCopy } from '../support/repository.js';

const npm = (args, cwd, env) => execa('npm', args, { cwd, env: cleanEnv(env), extendEnv: false });

async function tarball() {
  const to = project();
  const { stdout } = await npm(['pack', '--silent', '--pack-destination', to.dir], repositoryCopy().dir);
  return to.path(stdout);
}

test.each([
  ["npm pack's tarball", tarball],
  ['a git URL', () => `git+${pathToFileURL(repositoryCopy().dir)}`],
])('installed from %s with no registry, it checks an example', async (_, source) => {
  const user = project({ 'package.json': { private: true } });
  // An empty cache and no network: fetching any dependency, or a development one to build with, would fail.
  await npm(['install', '--offline', '--no-audit', await source()], user.dir, { npm_config_cache: project().dir });
  const visible = (folder) => readdirSync(user.path(folder)).filter((name) => !name.startsWith('.'));
  expect(visible('node_modules')).toEqual(['plugin-gate']);
  expect(visible('node_modules/plugin-gate').sort()).toEqual(
    ['LICENSE', 'README.md', 'action.yml', 'dist', 'package.json', 'schemas'].sort(),
  );

  // The drill and the traces need the job's entry file and SQLite's WebAssembly.
  const desk = project();
  const filter = (path) => !path.endsWith('node_modules');
  cpSync(join(ROOT, 'examples/refund-desk'), desk.dir, { recursive: true, filter });
  const args = ['check', '--drill', '--min-coverage', '100', '--trace-dir', user.path('traces')];
  const env = cleanEnv({ XDG_CACHE_HOME: project().dir });
  const { stdout } = await execa(user.path('node_modules/.bin/plugin-gate'), args, {
    cwd: desk.dir,
    env,
    extendEnv: false,
  });
  expect(stdout).toMatch(/\nPassed: no findings, ([1-9]\d*) of \1 cases passed/);
  expect(user.has('traces/traces.db')).toBe(true);
});

const BY_REGISTRY_NAME =
  /\b(npx|bunx|pnpx|uvx|(npm|pnpm|yarn|bun|pipx?|uv)( global| tool)? (i|install|add|exec|x|dlx|run))( -\S+)* (--package=)?plugin-gate(?![\w/.-])|npmjs\.com\/package\/plugin-gate/;

test('nothing tells a user to get plugin-gate from a registry, where the name is not ours', () => {
  for (const bad of ['npx plugin-gate check', 'npx -y plugin-gate@1', 'npm i -g plugin-gate', 'pnpm dlx plugin-gate'])
    expect(bad).toMatch(BY_REGISTRY_NAME);
  const under = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`);
  const files = [
    ...PAGES,
    'action.yml',
    ...[...under('src'), ...under('docs')].filter((file) => /\.(ts|yml)$/.test(file)),
  ];
  expect(files.filter((file) => BY_REGISTRY_NAME.test(read(file).replace(/\s+/g, ' ')))).toEqual([]);
  expect(JSON.parse(read('package.json')).private).toBe(true);
});
