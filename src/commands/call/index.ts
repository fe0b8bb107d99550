// `call`: lists a plugin's functions, or calls one. It changes none of the user's files, unless `--save` asks for a case.
// Only what starts a server is loaded before that starts.
import type { Subject } from '../../calls/record.ts';
import { beginRun } from '../../gate/request.ts';
import type { PluginRun } from '../../stages/context.ts';
import { type CallRequest, findPlugin, findServerName, isRemote } from './request.ts';
import type { CallResult } from './result.ts';
import { withServers } from './start.ts';

export type CallOutcome = { subjects: Subject[] } | { result: CallResult; ok: boolean };

export async function runCall(request: CallRequest): Promise<CallOutcome> {
  const { name, dir, options, cwd, progress } = request;
  const plugin = findPlugin(dir, name, cwd, options);
  const run = { ...beginRun({ command: 'check', paths: [dir], options, cwd, progress }), plugin };
  return run.toolchain.copies.during('files', () => (name === undefined ? list(run) : call(run, request, name)));
}

async function list(run: PluginRun): Promise<CallOutcome> {
  const subjects = await withServers(run, {}, async ({ pool }) => (await import('./subject.ts')).listAll(pool.servers));
  return { subjects: subjects.filter(({ kind }) => kind !== 'completion') };
}

async function call(run: PluginRun, request: CallRequest, name: string): Promise<CallOutcome> {
  const { plugin } = run;
  const hasWayOut =
    plugin.services.some(({ kind }) => kind === 'upstream') ||
    plugin.settings.pluginSandbox === 'off' ||
    plugin.servers.some((spec) => isRemote(spec, plugin));
  // With no way out of the sandbox, a made-up call shows which upstream to name.
  const isReal = Boolean(request.record) && hasWayOut;
  const start = { calls: findServerName(name), isReal, isDry: request.save === undefined };
  const load = () => import('./call-one.ts');
  const made = await withServers(run, start, async (live) => (await load()).makeCall(live, request, name, isReal));
  return (await load()).finishCall(run, request, made);
}
