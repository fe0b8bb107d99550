import type { PluginFunction } from '../core/tool.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Catalog } from './job.ts';

/** The first plugin's own definitions come first, and so win where a name is used twice. */
export function catalogOf(plugins: Plugin[], functions: PluginFunction[]): Catalog {
  return {
    functions,
    agents: plugins.flatMap(({ agents, skills }) =>
      agents.map((agent) => ({ ...agent, skills: agent.skills ?? skills.map(({ name }) => name) })),
    ),
    flows: plugins.flatMap(({ flows }) => flows),
    skills: plugins.flatMap(({ skills }) => skills.map(({ name, description, body }) => ({ name, description, body }))),
  };
}
