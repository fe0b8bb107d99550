import { asFault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import { applySettings } from '../../gate/findings.ts';
import { type PluginRun, skip } from '../../gate/plugin-run.ts';
import { kotobaSourcesOf, pytestFilesOf } from '../../plugin/formats/kotoba/project.ts';
import { OFFLINE } from '../../servers/host.ts';
import { hostCommand } from '../../servers/kotoba/command.ts';
import type { ServerPool } from '../../servers/pool.ts';
import { readVariables } from '../../servers/variables.ts';
import { resolveKotoba } from '../../toolchain/python/kotoba.ts';
import { listSome } from '../../util/text.ts';
import { runHost } from './child.ts';
import { contractJob, contractProblems } from './contract.ts';
import { gradeSuite } from './suite.ts';

/** Holds the plugin to Kotoba's contract and runs its pytest suite, in each version that was asked for. */
export async function runKotoba(run: PluginRun, pool: ServerPool): Promise<void> {
  const asked = run.options.kotoba ?? ['latest'];
  const found = new Map<string, { problem: Problem; versions: string[] }>();
  const checked = new Set<string>();
  for (const [index, wanted] of asked.entries()) {
    try {
      const version = await resolveKotoba(wanted, run.toolchain);
      if (checked.has(version)) continue;
      checked.add(version);
      const problems = await checkContract(run, pool, version, index === 0);
      problems.push(...(await runSuite(run, version, asked.length > 1 ? `pytest (Kotoba ${version})` : 'pytest')));
      for (const problem of problems) {
        const key = JSON.stringify([problem.rule, problem.at, problem.message]);
        found.set(key, { problem, versions: [...(found.get(key)?.versions ?? []), version] });
      }
    } catch (error) {
      const fault = asFault(error);
      // The servers run in the first version, and have already said why they could not.
      if (index > 0 || !pool.problems.some(({ rule }) => rule === fault.rule))
        run.problems.push(fault.at(run.plugin.at, `Kotoba ${wanted} was not checked: ${fault.message}`));
    }
  }
  for (const { problem, versions } of found.values())
    run.problems.push({ ...problem, message: `${problem.message} (Kotoba ${[...new Set(versions)].join(', ')})` });
}

async function checkContract(run: PluginRun, pool: ServerPool, version: string, isServed: boolean): Promise<Problem[]> {
  const { plugin, options, toolchain, progress } = run;
  const all: Problem[] = [];
  for (const { id, at, launch } of plugin.servers) {
    const server = pool.server(id);
    if (launch.kind !== 'kotoba' || server?.down?.rule === 'server.build') continue;
    progress.working(`${plugin.name}: checking ${id} in Kotoba ${version}`);
    const tools = server?.listing?.functions ?? [];
    const job = contractJob(launch.source, tools, plugin.settings.callTimeout, options.probe === 'all');
    const command = await hostCommand(job, version, plugin, toolchain);
    const output = await runHost(command, { ...readVariables(plugin.settings.env, {}).given, ...OFFLINE });
    const problems = contractProblems(output, id, at);
    all.push(...problems);
    if (!isServed) continue;
    // These findings have the line and the cause of a start that failed.
    if (applySettings(problems, plugin).some(({ severity }) => severity === 'error')) pool.explainStart(id);
    const uncalled = output.messages.flatMap(({ uncalled }) => (typeof uncalled === 'string' ? uncalled : []));
    if (uncalled.length > 0)
      skip(
        run,
        'probe',
        `tools that write or execute get generated calls only with --probe all: ${listSome(uncalled)}`,
      );
  }
  return all;
}

async function runSuite(run: PluginRun, version: string, name: string): Promise<Problem[]> {
  const { plugin, options, toolchain, progress, sections } = run;
  const tests = pytestFilesOf(plugin);
  if (!tests[0] || options.eval !== undefined) return [];
  progress.working(`${plugin.name}: running pytest in Kotoba ${version}`);
  const job = { mode: 'pytest', sources: kotobaSourcesOf(plugin), tests } as const;
  const command = await hostCommand(job, version, plugin, toolchain);
  const output = await runHost(command, readVariables(plugin.settings.env, {}).given, plugin.dir);
  const { report, problems } = gradeSuite(output, name, tests[0], plugin.root);
  sections.evals = [...(sections.evals ?? []), report];
  sections.skipped = sections.skipped.filter(({ stage }) => stage !== 'evals');
  return problems;
}
