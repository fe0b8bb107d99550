// Holds our verdicts against the vendor's own checker. Needs Linux, for a namespace with no network.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import cases from '../lint/cases/claude.js';
import hookCases from '../lint/cases/claude-hooks.js';
import { cleanEnv, project, tempDir } from '../support/project.js';

const CHECKER = '@anthropic-ai/claude-code@2.1.358';

/** What the checker lets through although it breaks once installed. docs/formats.md gives the reasons. */
const STRICTER = [
  'claude.relative-path',
  'hook.crlf',
  'hook.event',
  'hook.not-executable',
  'hook.script-missing',
  'hook.user-config',
];

async function installChecker() {
  const { dir } = project({ 'package.json': { private: true } });
  await execa('npm', ['install', '--no-audit', '--no-fund', CHECKER], { cwd: dir, env: cleanEnv(), extendEnv: false });
  const env = {
    PATH: process.env.PATH,
    HOME: tempDir(),
    DISABLE_TELEMETRY: '1',
    DISABLE_AUTOUPDATER: '1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  const offline = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  return async (path) => {
    const args = [...offline, join(dir, 'node_modules/.bin/claude'), 'plugin', 'validate', path];
    const { all } = await execa('unshare', args, {
      cwd: dir,
      env,
      extendEnv: false,
      reject: false,
      all: true,
      stdin: 'ignore',
    });
    const verdict = /Validation (passed|failed)/.exec(all)?.[1];
    if (!verdict) throw new Error(`The checker gave no verdict: ${all}`);
    return verdict === 'failed';
  };
}

test('what claude plugin validate rejects is an error, and our other errors are the known ones', async () => {
  const rejects = await installChecker();
  const fixtures = [...cases, ...hookCases].flatMap(({ rule, fails, passes, executable = [] }, index) => [
    { rule, executable, folder: `fails-${index}`, files: fails },
    ...(rule.startsWith('hook.') ? [] : [{ rule, executable, folder: `passes-${index}`, files: passes }]),
  ]);
  const repo = project();
  for (const { folder, files, executable } of fixtures) {
    for (const [file, text] of Object.entries(files)) repo.write({ [`${folder}/${file}`]: text });
    for (const file of executable) chmodSync(repo.path(`${folder}/${file}`), 0o755);
  }
  const { findings } = await repo.report(['lint']);
  const failing = new Set(
    findings.filter(({ severity }) => severity === 'error').map(({ file }) => file.split('/')[0]),
  );
  const [missed, stricter] = [[], new Set()];
  for (const { rule, folder } of fixtures) {
    const isRejected = await rejects(repo.path(folder));
    if (isRejected && !failing.has(folder)) missed.push(`${folder} (${rule})`);
    if (!isRejected && failing.has(folder)) stricter.add(rule);
  }
  expect({ missed, stricter: [...stricter].sort() }).toEqual({ missed: [], stricter: STRICTER });
}, 600_000);
