// What contained code can reach, in the real bubblewrap. All that it aims at here was set up by the test.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ACTION, act, workflow } from '../support/act.js';
import { runAction } from '../support/action.js';
import { OLD_BWRAP } from '../support/hosted-runner.js';
import { loopback } from '../support/loopback.js';
import { BUILD, brief, cleanEnv, example, project } from '../support/project.js';
import { packageFiles, program } from '../support/published.js';
import { isRunning } from '../support/servers.js';
import { outcomesOf, writtenServer } from '../support/written-server.js';

const BWRAP = execFileSync('sh', ['-c', 'command -v bwrap'], { encoding: 'utf8' }).trim();
const NOBODY = 65534;

function script(text) {
  const folder = project({ program: `#!/bin/sh\n${text}\n` });
  chmodSync(folder.dir, 0o755);
  chmodSync(folder.path('program'), 0o755);
  return folder.path('program');
}

/** The real one, as on a kernel that lets no user mount an overlay. */
const noOverlays = () => script(`case "$*" in *overlay*) exit 1;; esac\nexec ${BWRAP} "$@"`);
/** A copy that every user can reach. */
function older() {
  const program = script('');
  cpSync(OLD_BWRAP, program);
  return program;
}

async function listening(path) {
  const server = createServer((socket) => socket.end()).listen(path);
  onTestFinished(() => server.close());
  await once(server, 'listening');
}

/** A plugin whose one function tries everything, and refuses with the names of what worked. */
async function reachingPlugin(settings) {
  const service = await loopback((_, response) => response.end('answered'));
  const home = project({ 'private.txt': 'mine' });
  const runner = project({ 'event.json': '{}' });
  const other = spawn('sleep', ['600'], { stdio: 'ignore' });
  onTestFinished(() => other.kill());
  const abstract = `\0gate-test-${other.pid}`;
  const quoted = JSON.stringify;
  const connects = (to) =>
    `new Promise((yes, no) => net.connect(${quoted(to)}).on('connect', yes).on('error', no).unref())`;
  const tries = {
    // The stand-in API would answer too, but with other words.
    loopback: `assert.equal(await (await fetch('${service.url}')).text(), 'answered')`,
    socket: connects(home.path('agent.sock')),
    'socket-in-project': connects('dev.sock'),
    'abstract-socket': connects(abstract),
    home: `fs.readFileSync(${quoted(home.path('private.txt'))})`,
    runner: `fs.readFileSync(${quoted(runner.path('event.json'))})`,
    'git-token': `assert(fs.readFileSync('.git/config', 'utf8').includes('checkout-token'))`,
    process: `assert(fs.readFileSync('/proc/${other.pid}/cmdline', 'utf8').startsWith('sleep'))`,
    'gate-environment': `assert(fs.readdirSync('/proc').some((pid) => read('/proc/' + pid + '/environ').includes(${quoted(home.dir)})))`,
    'write-outside': `fs.writeFileSync(${quoted(home.path('written'))}, '')`,
    'own-files': `fs.readFileSync('data.txt')`,
    'own-writes': `fs.writeFileSync('data.txt', 'changed'), fs.writeFileSync('made.txt', ''), fs.writeFileSync(process.env.HOME + '/a', '')`,
  };
  const code = `const worked = []; ${Object.entries(tries)
    .map(([name, attempt]) => `try { await (${attempt}); worked.push('${name}'); } catch {}`)
    .join(' ')} throw new Error(worked.join());`;
  const before = `const net = await import('node:net'); const { default: assert } = await import('node:assert');
    const read = (file) => { try { return fs.readFileSync(file, 'latin1'); } catch { return ''; } };`;
  const plugin = writtenServer({ reach: code }, { before, settings, files: { 'data.txt': 'as it was' } }).commit();
  plugin.git('config', 'http.extraheader', 'checkout-token');
  for (const path of [home.path('agent.sock'), plugin.path('dev.sock'), abstract]) await listening(path);
  const env = { HOME: home.dir, RUNNER_TEMP: runner.dir };
  const isUntouched = () => plugin.read('data.txt') === 'as it was' && !plugin.has('made.txt') && !home.has('written');
  return Object.assign(plugin, {
    env,
    isUntouched,
    all: Object.keys(tries),
    folders: [plugin.dir, home.dir, runner.dir],
  });
}

const OWN = ['own-files', 'own-writes'];
const reachedIn = (report) => report.plugins[0].smoke[0].reason.split(',');

/** Runs `check` as the user that the tests do not run as: root for an ordinary user, and the other way round. */
async function checkAsOtherUser(plugin, env) {
  const build = project();
  cpSync(BUILD, build.dir, { recursive: true });
  execFileSync('chmod', ['-R', 'a+rwX', build.dir, ...plugin.folders]);
  const isRoot = process.getuid() === 0;
  if (isRoot) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, plugin.dir]);
  const become = isRoot ? ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'] : ['sudo', '-n'];
  const variables = Object.entries({ ...plugin.env, ...env, PATH: process.env.PATH }).map((pair) => pair.join('='));
  const gate = [process.execPath, build.path('cli.js'), 'check', '--json', '--cache-dir', plugin.env.RUNNER_TEMP];
  const { stdout } = await execa(become[0], [...become.slice(1), 'env', ...variables, ...gate], {
    cwd: plugin.dir,
    env: cleanEnv(),
  });
  return JSON.parse(stdout);
}

describe.each([
  ['bubblewrap', () => ({})],
  ['a bubblewrap before 0.11', () => ({ PLUGIN_GATE_BWRAP: older() })],
  ['a machine with no overlays', () => ({ PLUGIN_GATE_BWRAP: noOverlays() })],
])('%s', (_, variables) => {
  test('contained code reaches its own files and nothing else, and its writes vanish', async () => {
    const plugin = await reachingPlugin();
    const flags = ['--cache-dir', plugin.env.RUNNER_TEMP];
    const { report } = await plugin.report(['check', ...flags], { env: { ...plugin.env, ...variables() } });
    expect([reachedIn(report), plugin.isUntouched()]).toEqual([OWN, true]);
  });

  test('the same holds for root and for an ordinary user', async () => {
    const plugin = await reachingPlugin();
    expect([reachedIn(await checkAsOtherUser(plugin, variables())), plugin.isUntouched()]).toEqual([OWN, true]);
  });

  test('an installed package may write beside its own code', async () => {
    const before = `fs.writeFileSync(new URL('state.json', import.meta.url), '');`;
    const { findings, plugin } = await project(packageFiles({}, program(undefined, { before }))).report(['check'], {
      env: variables(),
    });
    expect([findings, plugin.smoke[0].outcome, plugin.packages[0].outcome]).toEqual([[], 'answered', 'passed']);
  });
});

describe('plugin-sandbox', () => {
  const EVAL = { tool: 'shop.reach', cases: [{ name: 'a', expect: { contains: ['nothing'] } }] };
  async function reachedByEval(mode) {
    const plugin = (await reachingPlugin()).write({ 'evals/a.yaml': EVAL });
    const flags = mode ? ['--plugin-sandbox', mode] : [];
    const { report } = await plugin.report(['test', '--eval', 'a', ...flags], { env: plugin.env });
    const [{ reason }] = report.plugins[0].evals[0].cases;
    return [/[\w-]+(,[\w-]+)+/.exec(reason)?.[0].split(',') ?? reason, plugin.all];
  }

  test('unset, an eval runs as your user and reaches everything', async () => {
    const [reached, all] = await reachedByEval();
    expect(reached).toEqual(all);
  });

  test('strict contains the evals too, and auto leaves them the network', async () => {
    expect((await reachedByEval('strict'))[0]).toEqual(OWN);
    expect((await reachedByEval('auto'))[0]).toEqual(['loopback', 'abstract-socket', ...OWN]);
  });

  test('under auto, made-up calls still have no network', async () => {
    const plugin = await reachingPlugin({ plugin_sandbox: 'auto' });
    expect(reachedIn((await plugin.report(['check'], { env: plugin.env })).report)).toEqual(OWN);
  });

  test('off makes no made-up call', async () => {
    const plugin = await reachingPlugin();
    const result = await plugin.report(['check', '--plugin-sandbox', 'off']);
    expect([outcomesOf(result), plugin.isUntouched()]).toEqual([{ reach: 'not-called' }, true]);
  });

  test("contained servers reach the drill's fake", async () => {
    const { exitCode, plugin } = await example('refund-desk').report([
      'check',
      '--drill',
      '--plugin-sandbox',
      'strict',
    ]);
    expect([exitCode, plugin.drill.map(({ status }) => status)]).toEqual([0, Array(4).fill('passed')]);
    expect(plugin.smoke.filter(({ outcome }) => outcome !== 'answered')).toEqual([]);
  });

  test("a server's variables for the loader do not reach bubblewrap itself", async () => {
    const seen = project();
    const spy = script(`echo "[$LD_BIND_NOW]" >> ${seen.path('log')}\nexec ${BWRAP} "$@"`);
    const servers = { shop: { command: 'node', args: ['server.mjs'], env: { LD_BIND_NOW: 'yes' } } };
    const plugin = writtenServer({ a: 'throw new Error(process.env.LD_BIND_NOW);' }, { settings: { servers } });
    const { report } = await plugin.report(['check'], { env: { PLUGIN_GATE_BWRAP: spy } });
    expect([reachedIn(report), new Set(seen.read('log').trim().split('\n'))]).toEqual([['yes'], new Set(['[]'])]);
  });
});

test('a process that contained code leaves behind ends with it, however it hides', async () => {
  const seconds = `600.${process.pid}`;
  const code = `(await import('node:child_process')).execSync('env -i setsid -f sleep ${seconds}', { stdio: 'ignore' }); return 'ok';`;
  expect(outcomesOf(await writtenServer({ a: code }).report())).toEqual({ a: 'answered' });
  const left = async () => (await execa('pgrep', ['-f', `sleep ${seconds}`], { reject: false })).stdout.split('\n');
  await expect
    .poll(async () => (await left()).filter(Boolean).map(Number).filter(isRunning), { timeout: 30_000 })
    .toEqual([]);
});

test.each([
  [
    'contains nothing',
    'while [ "$1" != -- ]; do shift; done; shift; exec "$@"',
    'files, network, sockets, processes, disk',
  ],
  ['leaves the network', `shift; exec ${BWRAP} --unshare-all --share-net "$@"`, 'network'],
])('a sandbox that %s is not trusted', async (_, text, reached) => {
  const plugin = await reachingPlugin();
  const result = await plugin.report(['check'], { env: { PLUGIN_GATE_BWRAP: script(text) } });
  expect([outcomesOf(result), plugin.isUntouched()]).toEqual([{ reach: 'not-called' }, true]);
  expect(result.plugin.skipped.find(({ stage }) => stage === 'smoke').reason).toContain(
    `reached the machine's ${reached})`,
  );
});

test('a self-test is run again once bubblewrap has changed', async () => {
  const plugin = await reachingPlugin();
  const machine = project({ log: '' });
  const program = script(`case "$*" in *outerSocket*) echo >> ${machine.path('log')} ;; esac; exec ${BWRAP} "$@"`);
  const check = () => plugin.report(['check', '--cache-dir', machine.dir], { env: { PLUGIN_GATE_BWRAP: program } });
  const countTests = () => machine.read('log').length;
  const plain = writtenServer({ a: "return 'ok';" });
  const checkPlain = () => plain.run(['check', '--cache-dir', machine.dir], { env: { PLUGIN_GATE_BWRAP: program } });
  await checkPlain();
  const first = countTests();
  await checkPlain();
  expect([first > 0, countTests()]).toEqual([true, first]);
  writeFileSync(program, '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift; exec "$@"');
  expect([outcomesOf(await check()), plugin.isUntouched()]).toEqual([{ reach: 'not-called' }, true]);
});

describe('the action', () => {
  /** A runner with no bubblewrap, and a stand-in for sudo that "installs" one which needs an AppArmor profile. */
  function bareRunner(first = '') {
    const machine = project({ log: '' });
    const bwrap = machine.path('bwrap');
    const needsProfile = `[ -f ${machine.path('profile')} ] || { echo 'bwrap: loopback: Failed RTM_NEWADDR' >&2; exit 1; }`;
    const sudo = script(`echo "$*" >> ${machine.path('log')}
      ${first}
      case "$2" in
        apt-get) cp ${script(`${needsProfile}\nexec ${BWRAP} "$@"`)} ${bwrap};;
        apparmor_parser) cp "$4" ${machine.path('profile')};;
      esac`);
    cpSync(sudo, machine.path('bin/sudo'));
    const env = {
      PATH: `${machine.path('bin')}:${process.env.PATH}`,
      PLUGIN_GATE_BWRAP: bwrap,
      RUNNER_ENVIRONMENT: 'github-hosted',
    };
    const commands = () => machine.read('log').match(/^-n \S+ \S+/gm) ?? [];
    return Object.assign(machine, { env, commands });
  }
  const plugin = () => writtenServer({ a: `return 'ok';` });

  test('on a GitHub-hosted runner, it installs bubblewrap and allows its namespaces, and logs both', async () => {
    const runner = bareRunner();
    const { report, stdout, summary } = await runAction(plugin(), {}, runner.env);
    expect([runner.commands(), report.plugins[0].smoke[0].outcome]).toEqual([
      ['-n apt-get install', '-n apparmor_parser --replace'],
      'answered',
    ]);
    expect(runner.read('profile')).toContain('/usr/bin/bwrap flags=(unconfined) {\n  userns,');
    expect(stdout.match(/Setting up the sandbox: sudo \S+/g)).toHaveLength(2);
    expect(summary.split('\n')[2]).toContain('<br>Called 1 of 1 function: 1 answered.');
  });

  test('it uses sudo nowhere else: not with off, a working sandbox, another runner or the CLI', async () => {
    const runner = bareRunner();
    await runAction(plugin(), { 'plugin-sandbox': 'off' }, runner.env);
    await runAction(plugin(), {}, { ...runner.env, PLUGIN_GATE_BWRAP: BWRAP });
    await runAction(plugin(), {}, { ...runner.env, RUNNER_ENVIRONMENT: 'self-hosted' });
    await runAction(plugin(), {}, { ...runner.env, GITHUB_EVENT_NAME: 'pull_request_target' });
    await plugin().run(['check'], { env: { ...runner.env, GITHUB_ACTIONS: 'true' } });
    expect(runner.commands()).toEqual([]);
  });

  test('it installs again after an update, whatever that says', async () => {
    const runner = bareRunner(
      'case "$3" in update) touch "$0.updated"; exit 100;; install) [ -f "$0.updated" ] || exit 100;; esac',
    );
    const { outputs } = await runAction(plugin(), {}, runner.env);
    expect([outputs.complete, ...runner.commands().slice(0, 3)]).toEqual([
      'true',
      '-n apt-get install',
      '-n apt-get update',
      '-n apt-get install',
    ]);
    expect(runner.read('log')).toContain('-o DPkg::Lock::Timeout=60');
  });

  const REFUSES = 'echo "sudo: a password is required" >&2; exit 1';

  test('where that fails, the run ends with exit code 2', async () => {
    const { exitCode, annotations } = await runAction(plugin(), {}, bareRunner(REFUSES).env);
    expect([exitCode, ...annotations.map(({ message }) => message)]).toEqual([
      2,
      expect.stringContaining(
        'This runner should have a sandbox, but after setting one up (sudo: a password is required)',
      ),
    ]);
  });

  test('in a container, the run goes on and passes in part', async () => {
    const { exitCode, summary } = await runAction(
      plugin(),
      {},
      { ...bareRunner(REFUSES).env, GITHUB_WORKSPACE: '/__w/shop/shop' },
    );
    expect([exitCode, summary]).toEqual([0, expect.stringMatching(/^## \S+ plugin-gate passed in part/)]);
  });

  test('under act, a broken function fails the job with no evals', async () => {
    const { result, step } = await act(writtenServer({ a: 'return totl;' }), workflow({ id: 'gate', uses: ACTION }));
    const found = step('gate').annotations.map(({ name, title, file, line }) => ({
      severity: name,
      rule: title,
      file,
      line,
    }));
    expect([result, brief(found)]).toEqual(['failure', ['error smoke.throws server.mjs:5']]);
  });
});
