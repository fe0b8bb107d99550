// Runs new cases as CI will: offline, and with no key. The first run writes their snapshots, and the second must match them.
import type { Problem } from '../../core/problem.ts';
import { findUsed } from '../../gate/uses.ts';
import { runWithServers } from '../../gate/with-servers.ts';
import type { PluginRun } from '../../stages/context.ts';
import { isPlainSetting } from '../../system/placeholders.ts';
import type { NewCase } from './new-case.ts';

export interface TriedCase extends NewCase {
  /** Its snapshot, if that was written. */
  snapshot?: string;
  /** Why it does not pass. */
  problem?: Pick<Problem, 'message' | 'fix' | 'detail'>;
}

export async function tryCases(run: PluginRun, cases: NewCase[]): Promise<TriedCase[]> {
  const written = await runCases(run, cases, true);
  const again = written.filter(({ problem }) => !problem);
  const replayed = again.length > 0 ? await runCases(run, again, false) : [];
  return written.map((one) => replayed.find(({ evalName }) => evalName === one.evalName) ?? one);
}

async function runCases(run: PluginRun, cases: TriedCase[], update: boolean): Promise<TriedCase[]> {
  const { settings } = run.plugin;
  const hasSandbox = (await run.sandboxes.wallsIfAny(run.plugin)) !== undefined;
  const plugin = {
    ...run.plugin,
    evals: cases.map((one) => one.eval),
    settings: { ...settings, pluginSandbox: hasSandbox ? 'strict' : settings.pluginSandbox },
  };
  const options = { ...run.options, eval: cases.map(({ evalName }) => evalName), update };
  const onlyUpdates = cases.map(({ evalName, caseName }) => `${evalName}/${caseName}`);
  const own = { ...run, plugin, options, onlyUpdates };
  const { results } = await withoutKeys(settings.env, async () => runWithServers(own, await findUsed(own)));
  return cases.map((one) => {
    const { evalName, caseName } = one;
    const report = results.sections.evals
      ?.find(({ name }) => name === evalName)
      ?.cases.find(({ name }) => name === caseName);
    const snapshot =
      one.snapshot ??
      results.written.find((file) => file.replaceAll('\\', '/').endsWith(`/snapshots/${evalName}/${caseName}.yaml`));
    if (report?.status === 'passed') return { ...one, snapshot };
    const found = results.problems.find(({ message }) => message.startsWith(`case ${caseName} of ${evalName}:`));
    return {
      ...one,
      snapshot,
      problem: {
        message: report?.reason ?? 'it did not run',
        fix: found?.fix ?? 'run plugin-gate check to see why',
        detail: found?.detail,
      },
    };
  });
}

async function withoutKeys<T>(names: string[], work: () => Promise<T>): Promise<T> {
  const keys = Object.entries(process.env).filter(
    ([name, value = '']) => names.includes(name) && !isPlainSetting(name, value),
  );
  for (const [name] of keys) delete process.env[name];
  try {
    return await work();
  } finally {
    Object.assign(process.env, Object.fromEntries(keys));
  }
}
