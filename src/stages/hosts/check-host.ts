// Installs a plugin into one real host, starts a session there, and reads what it loaded.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import type { LoadableHost } from '../../core/hosts.ts';
import type { Problem } from '../../core/problem.ts';
import type { HostReport, SkipCode } from '../../core/report.ts';
import { claudeEvalCases, runsClaudeEvals } from '../../plugin/host-evals.ts';
import type { PluginPart } from '../../plugin/plugin.ts';
import { namesIn } from '../../source/read.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import { copyAsHost, copyTracked } from '../../toolchain/host-copy.ts';
import { isDirectory } from '../../util/files.ts';
import { excerpt, listSome } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import { commitAll } from '../hooks/project.ts';
import { SHELL_TOOLS } from '../hooks/samples/tools.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { compare } from './compare.ts';
import { claude } from './drivers/claude.ts';
import { codex } from './drivers/codex.ts';
import { copilot } from './drivers/copilot.ts';
import { type Driver, MARKET } from './drivers/driver.ts';
import { gemini } from './drivers/gemini.ts';
import { runHookCases } from './hook-cases.ts';
import { Machine } from './machine.ts';
import { ScriptedModel } from './model.ts';
import { getHost, type HostProgram } from './program.ts';

const DRIVERS: Record<LoadableHost, Driver> = { claude, codex, gemini, copilot };
/** The host did not understand the gate's command, which shows nothing of the plugin. */
const NOT_UNDERSTOOD =
  /unknown (option|command|argument)|unrecognized subcommand|unexpected argument|^Usage:|bwrap: /im;

export async function checkHost(
  context: LiveContext,
  wanted: { name: LoadableHost; version: string },
  part: PluginPart,
  sandbox: Sandbox,
): Promise<StageResult> {
  const { plugin, options, toolchain, progress } = context;
  const program = await getHost(wanted.name, wanted.version, toolchain);
  progress.working(`${plugin.name}: loading it in ${program.title}`);
  const loaded = await onNewMachine(program, sandbox, (machine) => load(context, machine, part, sandbox));
  const loading = { ...loaded, problems: loaded.problems?.map((problem) => ({ ...problem, subject: program.name })) };
  const cases = program.name === 'claude' && runsClaudeEvals(plugin, options.live) ? claudeEvalCases(plugin) : [];
  if (cases.length === 0) return loading;
  return combine(loading, await (await import('./claude-evals.ts')).runClaudeEvals(context, program, sandbox, cases));
}

async function onNewMachine<Result>(
  program: HostProgram,
  sandbox: Sandbox,
  work: (machine: Machine) => Promise<Result>,
): Promise<Result> {
  const driver = DRIVERS[program.name];
  const model = new ScriptedModel(driver.speak);
  await model.start();
  const machine = new Machine(program, model, sandbox, driver.env(`http://127.0.0.1:${model.port}`));
  try {
    await machine.setUp();
    return await work(machine);
  } finally {
    model.stop();
    machine.remove();
  }
}

async function load(context: LiveContext, machine: Machine, part: PluginPart, sandbox: Sandbox): Promise<StageResult> {
  const { plugin, toolchain } = context;
  const { program } = machine;
  const driver = DRIVERS[program.name];
  const { title } = program;
  const name = part.name ?? plugin.name;
  const report = (rest: Omit<HostReport, 'name' | 'version'>) => ({
    sections: { hosts: [{ name: program.name, version: program.version, ...rest }] },
  });
  const notTested = (code: SkipCode, reason: string) =>
    combine(report({ outcome: 'not-run', reason }), skip('hosts', code, `${title}, since ${reason}`));
  const refused = (what: string, said: string): StageResult => {
    const needsOthers = [part.manifest, part.entry].some((each) => each?.at('dependencies').items.length);
    if (needsOthers) return notTested('not-installed', 'the plugin depends on others');
    const detail = said.replaceAll(`${machine.repository}/`, '').replaceAll(machine.home, '~').trim().slice(-1500);
    const problem: Problem = {
      rule: 'host.install',
      at: part.at,
      message: `${title} ${what}`,
      fix: 'fix what the host reports',
      detail,
    };
    return { ...report({ outcome: 'broken', reason: `it ${what}` }), problems: [problem] };
  };

  copyTracked(plugin, machine.repository);
  if (!(await commitAll(machine.repository)))
    return notTested('not-installed', 'git could not commit a copy of the plugin');
  const installed = await driver.install(machine, part, name);
  if (installed.timedOut || NOT_UNDERSTOOD.test(installed.output))
    return notTested('unknown-format', "it does not accept the gate's commands to install a plugin");
  if (!installed.succeeded) return refused('refuses to install the plugin', installed.output);
  if (program.name === 'claude' && !(await addPackages(context, machine, name)))
    return notTested('not-installed', "the plugin's packages could not be installed");

  // A host looks at a tool's hooks, and complains of their matchers, only when the tool is called.
  machine.model.script(driver.callFor(SHELL_TOOLS[program.name], { command: 'ls src', description: 'List the notes' }));
  const session = await driver.session(machine);
  const [request] = machine.model.requests;
  if (session.timedOut) return notTested('out-of-time', 'its session did not end in time');
  const loaded = request === undefined ? undefined : await driver.inspect(machine, session, name);
  if (!loaded || request === undefined)
    return notTested(
      'unknown-format',
      `the gate cannot read its output: ${excerpt(session.output.trim().split('\n').at(-1) ?? '', 120)}`,
    );
  if (!loaded.root) {
    const said = loaded.complaints.map(({ text }) => text).join('\n');
    return refused('installs the plugin but does not enable it', said);
  }

  const { problems, counts, untested } = compare({ context, part, loaded, title });
  const cases = await runHookCases(context, machine, driver);
  const without = await toolchain.once(`bare request of ${title}`, () =>
    onNewMachine(program, sandbox, bareRequestBytes),
  );
  const all = [...problems, ...cases.problems];
  const isBroken = all.some(({ rule, severity }) => (severity ?? context.rules[rule]?.severity) === 'error');
  const requestBytes = without === undefined ? undefined : Math.max(0, Buffer.byteLength(request) - without);
  const outcome = isBroken ? 'broken' : 'passed';
  const skipSome = (code: SkipCode, kind: string, names: string[], why: string): StageResult =>
    names.length > 0 ? skip('hosts', code, `${kind} ${listSome(names, 3)} in ${title}, ${why}`) : {};
  return combine(
    report({ outcome, loaded: counts, failedEvents: [...new Set(loaded.failedEvents)], requestBytes }),
    { problems: all },
    skipSome('server-down', 'server', untested, 'which has no network and no variables there'),
    skipSome('not-safe', 'case', cases.untested, 'since no scripted call gives that event'),
  );
}

/** Claude Code installs a plugin's packages itself, and has no network here. Says whether they are there now. */
async function addPackages(
  { plugin, toolchain }: LiveContext,
  { home, repository }: Machine,
  name: string,
): Promise<boolean> {
  try {
    await copyAsHost(plugin, 'claude', repository, toolchain);
  } catch (error) {
    asFault(error);
    return false;
  }
  const modules = join(repository, 'node_modules');
  const cache = join(home, '.claude/plugins/cache', MARKET, name);
  for (const version of isDirectory(modules) ? namesIn(cache) : [])
    cpSync(modules, join(cache, version, 'node_modules'), { recursive: true, verbatimSymlinks: true });
  return true;
}

async function bareRequestBytes(machine: Machine): Promise<number | undefined> {
  await DRIVERS[machine.program.name].session(machine);
  const [request] = machine.model.requests;
  return request === undefined ? undefined : Buffer.byteLength(request);
}
