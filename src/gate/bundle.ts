import type { Bundle } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { relativePath } from '../util/files.ts';

/** What was read and checked. It leaves out how servers are started, where a secret may have been written. */
export function bundleOf(plugin: Plugin): Bundle {
  const path = (file: string) => relativePath(plugin.root, file);
  return {
    version: plugin.version,
    formats: [...new Set(plugin.parts.map(({ format }) => format))],
    servers: plugin.servers.map(({ id, launch, at }) => ({ name: id, kind: launch.kind, file: path(at.file) })),
    agents: plugin.agents.map(({ name, file, model, tools }) => ({ name, file: path(file), model, tools })),
    flows: plugin.flows.map(({ name, file, steps }) => ({ name, file: path(file), steps: steps.map(({ id }) => id) })),
    skills: plugin.skills.map(({ name, markdown }) => ({ name, file: path(markdown.source.file) })),
    evals: plugin.evals.map(({ name, file, definition }) => ({
      name,
      file: path(file),
      cases: definition?.cases.length ?? 0,
    })),
    uses: plugin.uses.map(({ name }) => name),
    secrets: plugin.settings.env,
  };
}
