import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { gate } from '../inputs.mjs';
import * as wrapper from './wrapper.mjs';

export const { size } = wrapper;
export const title = () => 'the same wrapper after an edit, with `--base` and the base cached';

const COMPARED = /no difference in/;

export function ours(dir, count) {
  wrapper.ours(dir, count);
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
