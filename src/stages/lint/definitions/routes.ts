import type { Plugin } from '../../../plugin/plugin.ts';
import { type Route, VENDORS } from './subject.ts';

/** By format. As seen in the requests of Claude Code 2.1.358 and Codex 0.177.3. */
const HOSTS = new Map<string, Route['host']>([
  ['claude', { name: 'Claude Code', repairs: ['name-characters', 'root-choice'] }],
  ['codex', { name: 'Codex', repairs: ['name-characters', 'no-properties', 'no-items', 'pattern'] }],
]);

/** The setting `hosts` names the APIs themselves, so no host's repair counts then. */
export function routesOf({ settings, parts, agents }: Plugin): Route[] {
  if (settings.hosts) return settings.hosts.map((vendor) => ({ vendor }));
  const ofAgents = VENDORS.filter((vendor) => agents.some(({ model }) => model.startsWith(`${vendor}:`)));
  return [
    ...ofAgents.map((vendor) => ({ vendor })),
    ...parts.flatMap(({ format, vendors = [] }) => vendors.map((vendor) => ({ vendor, host: HOSTS.get(format) }))),
  ];
}
