// The nearest thing to a GitHub-hosted Ubuntu runner: an ordinary user, the image's paths, Node.js 22 with npm 10,
// a bubblewrap with no overlay options, and no uv, pnpm or Bun. It lives in a mount namespace that ends with the step.
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { readStep } from './action.js';
import { BUILD, project, ROOT } from './project.js';

/** .ci/run installs these. */
const TOOLS = join(ROOT, '.ci/tools');
export const OLD_BWRAP = join(TOOLS, 'image/bwrap');

const WORKSPACE = '/home/runner/work/shop/shop';
const TEMP = '/home/runner/work/_temp';
const ACTION = '/home/runner/work/_actions/acme/plugin-gate/v1';
const NODE_24 = '/home/runner/runners/externals/node24';

/** As root. The machine's own /usr/local goes out of sight, with whatever is installed there. */
const SCRIPT = `set -e
mount --bind "$TOOLS" "$MACHINE${NODE_24}"
mount --bind "$TOOLS/image/bwrap" /usr/bin/bwrap
mount --bind "$TOOLS/image/node" /usr/local
mount --bind "$MACHINE/hosts" /etc/hosts
mount --bind "$MACHINE/opt" /opt
mount --rbind "$MACHINE/home" /home
give() { find /home/runner /opt -path ${NODE_24} -prune -o -exec chown -h "$1" {} +; }
give 1001:1001
trap 'give "$OWNER"' EXIT
cd ${WORKSPACE}
setpriv --reuid=1001 --regid=1001 --clear-groups env -i "$@"`;

/** How this machine reaches the package registries. */
const reachesRegistries = ([name]) =>
  /^(NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|PIP_\w+|UV_\w*INDEX\w*|npm_config_registry|\w+_proxy)$/i.test(name);

/** A fresh runner with the project checked out. Its steps share a home, and so the gate's cache. */
export function hostedRunner(repo) {
  const machine = project({ hosts: '127.0.0.1 localhost\n::1 localhost\n' });
  for (const dir of [NODE_24, TEMP, '/opt/hostedtoolcache']) mkdirSync(machine.path(dir), { recursive: true });
  cpSync(BUILD, machine.path(`${ACTION}/dist`), { recursive: true });
  cpSync(repo.commit().dir, machine.path(WORKSPACE), { recursive: true, verbatimSymlinks: true });

  function run(command, env = {}) {
    const variables = {
      ...Object.fromEntries(Object.entries(process.env).filter(reachesRegistries)),
      HOME: '/home/runner',
      PATH: '/home/runner/.local/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin',
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: WORKSPACE,
      GITHUB_OUTPUT: `${TEMP}/output`,
      GITHUB_STEP_SUMMARY: `${TEMP}/summary`,
      RUNNER_ENVIRONMENT: 'github-hosted',
      RUNNER_TEMP: TEMP,
      RUNNER_TOOL_CACHE: '/opt/hostedtoolcache',
      ...env,
    };
    const pairs = (all) => Object.entries(all).map((pair) => pair.join('='));
    const places = pairs({ TOOLS, MACHINE: machine.dir, OWNER: `${process.getuid()}:${process.getgid()}` });
    const asRoot = process.getuid() === 0 ? ['env'] : ['sudo', '-n', 'env'];
    const [program, ...words] = [...asRoot, ...places, 'unshare', '--mount', 'sh', '-c', SCRIPT, 'sh'];
    return execa(program, [...words, ...pairs(variables), ...command], { reject: false });
  }

  /** Runs dist/index.js as the runner does. */
  async function gate(inputs = {}, env = {}) {
    machine.write({ [`${TEMP}/output`]: '', [`${TEMP}/summary`]: '' });
    const given = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
    const result = await run([`${NODE_24}/bin/node`, `${ACTION}/dist/index.js`], {
      ...Object.fromEntries(given),
      ...env,
    });
    return readStep(result, machine.path(TEMP), machine.path);
  }

  return { machine, gate, shell: (line) => run(['sh', '-c', line]) };
}
