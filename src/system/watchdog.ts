// Nothing of this process runs after SIGKILL, so a shell that waits for the end of its input tidies up instead.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Each line replaces the one before it, and the last whole one is run. */
const SCRIPT = 'while IFS= read -r line; do last=$line; done; eval "$last"';

const commands = new Set<{ command: string }>();
let shell: ChildProcess | undefined;

/** Starts the shell, if it has not started. There is none on Windows. */
export function startWatchdog(): void {
  if (shell || process.platform === 'win32') return;
  // In a session of its own, it survives a signal to the gate's process group.
  shell = spawn('/bin/sh', ['-c', SCRIPT, 'plugin-gate-watchdog'], {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}`, TMPDIR: process.env.TMPDIR },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // A run can do without it.
  shell.on('error', () => {}).unref();
  (shell.stdin as Socket | null)?.on('error', () => {}).unref();
}

/** For a process that has tidied up by itself. */
export function stopWatchdog(): void {
  if (shell?.pid !== undefined) shell.kill('SIGKILL');
}

/** Has a shell command run if this process is killed, the latest first. The returned function takes that back. */
export function ifKilled(command: string): () => void {
  startWatchdog();
  const entry = { command };
  // Half of such a command would be a line of its own.
  if (!command.includes('\n')) commands.add(entry);
  tell();
  return () => {
    if (commands.delete(entry)) tell();
  };
}

function tell(): void {
  const latestFirst = Array.from(commands, ({ command }) => command).reverse();
  shell?.stdin?.write(`${latestFirst.join(';')}\n`);
}
