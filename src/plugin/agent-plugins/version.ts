import type { Problem } from '../../report/problem.ts';
import type { Spot } from '../source/spot.ts';

export const KNOWN_VERSION = '1.0.0';

export function versionOf(root: Spot | undefined): string | undefined {
  return /\/schemas\/(\d+\.\d+\.\d+)\//.exec(root?.at('$schema').text ?? '')?.[1];
}

/** Clients compare `$schema` letter by letter. */
export function checkSchemaField(root: Spot, file: 'plugin' | 'mcp', version: string): Problem[] {
  const spot = root.at('$schema');
  const value = `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;
  if (spot.text === value) return [];
  return [
    {
      rule: 'agent-plugins.version',
      at: spot.valuePlace,
      message: `$schema ${spot.value === undefined ? 'is missing' : `is not that of Agent Plugins ${version}`}, so clients refuse this file`,
      fix: `set $schema to ${value}`,
      edit: spot.value === undefined || spot.text !== undefined ? { kind: 'set', spot, value } : undefined,
    },
  ];
}
