// The user's project, as a hook or a real host finds it: a small repository with one commit.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../../core/fault.ts';
import { runProgram } from '../../system/run-program.ts';
import { codeOf } from '../../util/errors.ts';

export const SAMPLE_FILE = 'src/notes.txt';
export const SAMPLE_TEXT = 'Buy tea.\n';

/** Many hooks pass over any file that is not code. */
export const SAMPLE_CODE = { 'src/notes.js': 'export const notes = [];\n', 'src/notes.py': 'notes = []\n' };

const COMMITTER = ['-c', 'user.name=Sample', '-c', 'user.email=sample@example.invalid'];
const GIT_LIMIT_MS = 120_000;

export function writeFiles(dir: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

/** `dir` is a sample project that no plugin's code has touched, and so has no link that leads out of it. */
export function addCaseFiles(dir: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    try {
      writeFiles(dir, { [path]: text });
    } catch (error) {
      const message = `its file ${path} cannot be put in the sample project (${codeOf(error)})`;
      throw new Fault('eval.blocked', message, 'choose another path: the project has README.md and the folder src');
    }
  }
}

/** With none of the user's own settings for git. Says whether it worked. */
export async function commitAll(cwd: string): Promise<boolean> {
  const steps = [
    ['init', '-q', '-b', 'main', '--template='],
    ['add', '-A', '-f'],
    [...COMMITTER, 'commit', '-qm', 'Start'],
  ];
  for (const args of steps) {
    const { succeeded } = await runProgram({ command: 'git', args, cwd, timeoutMs: GIT_LIMIT_MS });
    if (!succeeded) return false;
  }
  return true;
}

export async function makeProject(dir: string): Promise<void> {
  writeFiles(dir, { 'README.md': '# Sample\n', [SAMPLE_FILE]: SAMPLE_TEXT, ...SAMPLE_CODE });
  await commitAll(dir);
}
