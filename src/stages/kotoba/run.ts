import { asFault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import { kotobaSourcesOf, pytestFilesOf } from '../../plugin/formats/kotoba/project.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import { hasError } from '../../plugin/severity.ts';
import { variablesWithin } from '../../servers/containment.ts';
import { OFFLINE } from '../../servers/instance.ts';
import { type HostJob, hostCommand } from '../../servers/kotoba/command.ts';
import { expandAll, readVariables } from '../../servers/variables.ts';
import type { Environment } from '../../system/environment.ts';
import { PLACEHOLDER } from '../../system/placeholders.ts';
import { whereWritable } from '../../toolchain/copy/site.ts';
import { runBuild } from '../../toolchain/prepare.ts';
import { resolveKotoba } from '../../toolchain/python/kotoba.ts';
import { listSome } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import { placeForMadeUp } from '../made-up.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { type HostOutput, runHost } from './child.ts';
import { contractJob, contractProblems } from './contract.ts';
import { gradeSuite } from './suite.ts';

/** Holds the plugin to Kotoba's contract and runs its pytest suite, in each version that was asked for. */
export async function runKotoba(context: LiveContext): Promise<StageResult> {
  const { plugin, options, toolchain, pool } = context;
  const asked = options.kotoba ?? ['latest'];
  const byVersion = new Map<string, StageResult[]>();
  const unchecked: Problem[] = [];
  for (const [index, wanted] of asked.entries()) {
    try {
      const version = await resolveKotoba(wanted, toolchain);
      if (byVersion.has(version)) continue;
      const results: StageResult[] = [];
      byVersion.set(version, results);
      for (const server of plugin.servers) results.push(await checkContract(context, server, version, index === 0));
      results.push(await runSuite(context, version, asked.length > 1 ? `pytest (Kotoba ${version})` : 'pytest'));
    } catch (error) {
      const fault = asFault(error);
      // The servers run in the first version, and have already said why they could not.
      if (index > 0 || !pool.problems.some(({ rule }) => rule === fault.rule))
        unchecked.push(fault.at(plugin.at, `Kotoba ${wanted} was not checked: ${fault.message}`));
    }
  }
  return { ...combine(...[...byVersion.values()].flat()), problems: [...unchecked, ...withVersions(byVersion)] };
}

/** Runs a job of the host where the plugin's code may run. `isMadeUp` is for one that makes up inputs. */
async function runJob(context: LiveContext, job: HostJob, version: string, isMadeUp: boolean): Promise<HostOutput> {
  const { plugin, sandboxes } = context;
  const { toolchain, walls } = isMadeUp
    ? await placeForMadeUp(context)
    : { toolchain: context.toolchain, walls: await sandboxes.wallsFor(plugin) };
  const named = readVariables(plugin.settings.env, {});
  const given = variablesWithin({ isMadeUp }, named.given);
  // The same variables as its tools have when they are served.
  const ofServers = plugin.servers.map(({ launch }) => (launch.kind === 'kotoba' ? launch.env : {}));
  const own = context.pool.services.withAddresses(Object.assign({}, ...ofServers) as Environment);
  const placeholders = Object.fromEntries(named.unset.map((name) => [name, PLACEHOLDER]));
  const variables = { ...placeholders, ...given, ...expandAll(own, given) };
  return whereWritable(plugin, toolchain, async (site) => {
    await runBuild(site.plugin, given, toolchain);
    const command = await hostCommand(site.moved(job), version, site.plugin, toolchain);
    const isSuite = job.mode === 'pytest';
    const env = isSuite ? variables : { ...variables, ...OFFLINE };
    const output = await runHost({ site, toolchain, walls }, command, env, isSuite ? site.plugin.dir : undefined);
    return toolchain.copies.toUser(output);
  });
}

/** Each problem once, with the versions that have it. */
function withVersions(byVersion: Map<string, StageResult[]>): Problem[] {
  const found = new Map<string, { problem: Problem; versions: Set<string> }>();
  for (const [version, results] of byVersion) {
    for (const problem of combine(...results).problems) {
      const key = JSON.stringify([problem.rule, problem.at, problem.message]);
      const versions = found.get(key)?.versions ?? new Set();
      found.set(key, { problem, versions: versions.add(version) });
    }
  }
  return Array.from(found.values(), ({ problem, versions }) => ({
    ...problem,
    message: `${problem.message} (Kotoba ${[...versions].join(', ')})`,
  }));
}

/** `isServed` is true for the version that the plugin's servers run in. */
async function checkContract(
  context: LiveContext,
  { id, at, launch }: ServerSpec,
  version: string,
  isServed: boolean,
): Promise<StageResult> {
  const { plugin, options, progress, pool, rules } = context;
  const server = pool.server(id);
  if (launch.kind !== 'kotoba' || server?.down?.rule === 'server.build') return {};
  progress.working(`${plugin.name}: checking ${id} in Kotoba ${version}`);
  const tools = server?.listing?.functions ?? [];
  const callsAll = options.probe === 'all';
  const job = contractJob(launch.source, tools, plugin.settings.callTimeout, callsAll);
  const output = await runJob(context, job, version, !callsAll);
  const problems = contractProblems(output, id, at);
  if (!isServed) return { problems };

  // These problems have the line and the cause of a start that failed.
  const replaces = hasError(problems, plugin, rules) ? pool.startProblemsOf(id) : [];
  const uncalled = output.messages.flatMap(({ uncalled }) => (typeof uncalled === 'string' ? uncalled : []));
  const reason = `tools that write or execute get generated calls only with --probe all: ${listSome(uncalled)}`;
  return combine({ problems, replaces }, uncalled.length > 0 ? skip('probe', 'not-safe', reason) : {});
}

async function runSuite(context: LiveContext, version: string, name: string): Promise<StageResult> {
  const { plugin, options, progress, earlier } = context;
  const tests = pytestFilesOf(plugin);
  if (!tests[0] || options.eval !== undefined) return {};
  progress.working(`${plugin.name}: running pytest in Kotoba ${version}`);
  const job = { mode: 'pytest' as const, sources: kotobaSourcesOf(plugin), tests };
  const { report, problems } = gradeSuite(await runJob(context, job, version, false), name, tests[0], plugin.root);
  // The suite is an eval, so the plugin does have some.
  const replaces = earlier.skipped.filter(({ stage, code }) => stage === 'evals' && code === 'nothing-to-run');
  return { problems, sections: { evals: [report] }, replaces };
}
