import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { BUILD, ROOT, tempDir } from './project.js';

/** Where a test's repository holds the committed action: `uses: ACTION`. */
export const ACTION = './.github/actions/plugin-gate';

/** A workflow of one job that checks out the repository and takes these steps. */
export const workflow = (...steps) => ({
  name: 'Gate',
  on: 'push',
  jobs: { gate: { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v7' }, ...steps] } },
});

/**
 * Commits the project with the bundle and the workflow, and runs it under act.
 * act opens a socket to a public address whatever its flags say, so it only ever runs in a namespace that has
 * nothing but loopback. The dummy token keeps it from asking `gh` for a real one.
 */
export async function act(project, definition, { event = 'push', scratch = tempDir(), args = [] } = {}) {
  mkdirSync(project.path(ACTION), { recursive: true });
  cpSync(join(ROOT, 'action.yml'), project.path(join(ACTION, 'action.yml')));
  cpSync(BUILD, project.path(join(ACTION, 'dist')), { recursive: true });
  project.write({ '.github/workflows/gate.yml': definition }).commit();

  const namespace = [process.getuid() === 0 ? '-n' : '-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const environment = ['env', '-i', `PATH=${process.env.PATH}`, `HOME=${scratch}`, 'ACT_DISABLE_VERSION_CHECK=1'];
  const flags = [
    ['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--container-daemon-socket', '-'],
    ['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--cache-server-path', join(scratch, 'cache')],
    ['-s', 'GITHUB_TOKEN=dummy-token', '--env', 'GITHUB_API_URL=http://127.0.0.1:9999', '--json'],
  ].flat();
  const { exitCode, all } = await execa('unshare', [...namespace, ...environment, 'act', event, ...flags, ...args], {
    cwd: project.dir,
    all: true,
    reject: false,
  });

  const records = (all ?? '').split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  const result = records.findLast((record) => record.jobResult)?.jobResult;
  if (!result) throw new Error(`act ran no job (exit ${exitCode}). It needs unshare, ip and act on PATH.\n${all}`);
  return { exitCode, result, step: (id) => stepOf(records.filter((record) => record.stepID?.[0] === id)) };
}

function stepOf(records) {
  const commands = (...names) => records.filter(({ command }) => names.includes(command));
  return {
    result: records.findLast((record) => record.stepResult)?.stepResult,
    log: records
      .filter((record) => record.raw_output)
      .map(({ msg }) => msg)
      .join(''),
    annotations: commands('error', 'warning', 'notice').map(({ command, kvPairs, arg }) => ({
      name: command,
      ...kvPairs,
      message: arg,
    })),
    outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
    summary: commands('summary')
      .map(({ content }) => content)
      .join(''),
  };
}
