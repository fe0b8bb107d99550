import { join } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { findYaml, namedPath, readDoc } from '../../../source/read.ts';
import { MAY_BE_OZ0, validate } from '../../../source/validate.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import { readAgentFile } from '../../agent.ts';
import { readFlowFile } from '../../flow.ts';
import { withoutDuplicates } from '../../names.ts';
import type { FormatReader } from '../../plugin.ts';
import { readServer, type ServerSpec } from '../../server.ts';
import { readSkill } from '../../skill.ts';

const manifestSchema = validatorOf('oz0-plugin');

interface ManifestFields {
  name: string;
  version: string;
  tool_tokens: number;
  requires: { secrets?: string[] };
  uses: { name: string; source?: string }[];
  tools: { id: string }[];
}

function readTool(id: string, node: SourceNode, dir: string, problems: Problem[]): ServerSpec | undefined {
  if (node.at('container').value === undefined) return readServer(id, node, dir, problems);
  return {
    id,
    at: node.place,
    node,
    launch: { kind: 'command', command: '', args: [], env: {}, cwd: dir },
    unstartable: 'it runs in a container, which needs the oz0 runtime',
  };
}

export const format: FormatReader = {
  rank: 10,
  find: (tree) => tree.foldersWith('oz0-plugin.yaml', 'oz0-plugin.yml'),
  read({ dir, problems }) {
    const file = findYaml(join(dir, 'oz0-plugin')) ?? join(dir, 'oz0-plugin.yaml');
    const manifest = readDoc(file, problems);
    if (!manifest) return { format: 'oz0', at: startOf(file), incomplete: true };
    const { valid, fields } = validate<ManifestFields>(manifest, manifestSchema, problems, MAY_BE_OZ0);

    const tools = manifest.at('tools');
    const servers = (fields.tools ?? []).map(({ id }, index) => readTool(id, tools.at(index), dir, problems));
    const listed = <T>(field: string, read: (path: string) => T | undefined, kind?: 'folder') =>
      manifest.at(field).items.map((entry) => {
        const path = namedPath(entry, dir, problems, kind);
        return path === undefined ? undefined : read(path);
      });
    const agents = listed('agents', (path) => readAgentFile(path, dir, problems));
    const flows = listed('flows', (path) => readFlowFile(path, problems));
    const skills = listed('skills', (path) => readSkill(join(path, 'SKILL.md'), problems), 'folder');
    return {
      format: 'oz0',
      at: manifest.at('name').place,
      manifest,
      name: fields.name,
      version: fields.version,
      settings: {
        env: fields.requires?.secrets,
        toolTokens: fields.tool_tokens,
        places: { toolTokens: manifest.at('tool_tokens').place },
      },
      servers: withoutDuplicates('server', servers, (server) => [server.id, server.at], problems),
      agents: withoutDuplicates('agent', agents, (agent) => [agent.name, agent.node.at('name').place], problems),
      flows: withoutDuplicates('flow', flows, (flow) => [flow.name, flow.node.at('name').place], problems),
      skills: withoutDuplicates(
        'skill',
        skills,
        (skill) => [skill.name, startOf(skill.markdown.source.file)],
        problems,
      ),
      uses: fields.uses?.map((use, index) => ({ ...use, node: manifest.at('uses', index) })),
      incomplete: !valid || [...servers, ...agents, ...flows, ...skills].includes(undefined),
    };
  },
};
