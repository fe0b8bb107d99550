import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, tempDir } from './project.js';

export const SCRIPTED_SERVER = join(ROOT, 'test/fixtures/scripted-server.mjs');

/**
 * An entry for `servers:` that starts test/fixtures/scripted-server.mjs with this configuration.
 * Its hidden methods: `logged(key)` gives the log's entries with that key; `change(more)` alters later starts.
 */
export function scripted(config = { tools: [{ name: 'echo' }] }) {
  const dir = tempDir();
  const [file, log] = [join(dir, 'server.json'), join(dir, 'log')];
  const change = (more) => writeFileSync(file, JSON.stringify({ ...config, ...more, log }));
  const logged = (key) =>
    (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [])
      .map((line) => JSON.parse(line))
      .filter((entry) => key in entry);
  change({});
  return Object.defineProperties(
    { command: 'node', args: [SCRIPTED_SERVER, file] },
    { logged: { value: logged }, change: { value: change } },
  );
}

/** A process that has ended but was never waited for counts as gone. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
