import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { gate, write } from '../inputs.mjs';
import * as wrapper from './wrapper.mjs';

export const { size } = wrapper;
export const title = () => 'the same wrapper after an edit, with `--base` and the base cached';

/** The base installs its own dependencies. */
export const needsNetwork = true;

const COMPARED = /no difference in/;

export function ours(dir, count) {
  wrapper.ours(dir, count);
  rmSync(`${dir}/node_modules`);
  const dependencies = { '@modelcontextprotocol/sdk': '^1', zod: '^4' };
  write(dir, { 'package.json': JSON.stringify({ private: true, dependencies }) });
  execFileSync('npm', ['install', '--silent'], { cwd: dir });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', ...args], { cwd: dir });
  git('init', '-q');
  git('add', '.');
  git('commit', '-q', '-m', 'Add the server');
  appendFileSync(`${dir}/server.mjs`, 'export const edited = true;\n');
  return gate(['check', '--base', 'HEAD'], COMPARED);
}

export function peers() {
  const { command } = gate(['check', '--base', 'HEAD'], COMPARED);
  const withNewCache = ['sh', '-c', 'exec "$@" --cache-dir "$(mktemp -d -p "$HOME")"', 'sh', ...command];
  return [
    gate(['check'], /answered/, { name: 'the same with no base', atMost: 1.5 }),
    { name: 'the same with a cold base', command: withNewCache, says: COMPARED },
  ];
}
