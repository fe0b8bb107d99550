import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';

export const KNOWN_VERSION = '1.0.0';

export function versionOf(root: SourceNode | undefined): string | undefined {
  return /\/schemas\/(\d+\.\d+\.\d+)\//.exec(root?.at('$schema').text ?? '')?.[1];
}

/** Clients compare `$schema` letter by letter. */
export function checkSchemaField(root: SourceNode, file: 'plugin' | 'mcp', version: string): Problem[] {
  const node = root.at('$schema');
  const value = `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;
  if (node.text === value) return [];
  return [
    {
      rule: 'agent-plugins.version',
      at: node.valuePlace,
      message: `$schema ${node.value === undefined ? 'is missing' : `is not the one for Agent Plugins ${version}`}, so clients refuse this file`,
      fix: `set $schema to ${value}`,
      edit: node.value === undefined || node.text !== undefined ? { kind: 'set', node, value } : undefined,
    },
  ];
}
