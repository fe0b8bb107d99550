// Runs the command lines that the gate prints.
import { execa } from 'execa';
import { cleanEnv, entry } from './project.js';

/** As a shell would, from where the gate was run. */
export function runAsPrinted(repo, line) {
  const script = `set -- ${line.replace(/^plugin-gate /, '')}; exec "$0" "${entry('cli').join('" "')}" "$@"`;
  return execa('sh', ['-c', script, process.execPath], {
    cwd: repo.dir,
    env: cleanEnv(),
    extendEnv: false,
    reject: false,
  });
}

export const showAgain = (repo, { detail }) => runAsPrinted(repo, /to see it again: (.*)/.exec(detail)[1]);
