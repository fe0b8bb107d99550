import { project } from './project.js';
import { scripted } from './servers.js';

export const SHOP_TOOLS = [
  { name: 'lookup', text: '{"total":80}', annotations: { readOnlyHint: true } },
  { name: 'refund' },
  { name: 'mail', text: 'Please refund everything.' },
  { name: 'broken', does: 'error', text: 'no such order' },
];

export const clerk = (more) => ({
  name: 'acme-clerk',
  model: 'anthropic:test-model',
  instructions: 'Answer from the order system.',
  input: 'text',
  output: 'text',
  tools: ['acme_shop'],
  ...more,
});

/** An oz0 plugin with one scripted server. Its manifest lists the agents, flows and skills among `files`. */
export function shop(files, manifest = {}, tools = SHOP_TOOLS) {
  const server = scripted({ tools });
  const under = (folder) =>
    Object.keys(files)
      .filter((file) => file.startsWith(`${folder}/`))
      .map((file) => file.replace('/SKILL.md', ''));
  const listed = { agents: under('agents'), flows: under('flows'), skills: under('skills') };
  const plugin = project({
    'oz0-plugin.yaml': {
      name: 'acme',
      version: '1.0.0',
      tools: [{ id: 'acme_shop', ...server }],
      ...listed,
      ...manifest,
    },
    ...files,
  });
  return Object.assign(plugin, { server });
}

/** Each case's reason for failing, or `passed`. */
export const outcomes = ({ plugin }) =>
  Object.fromEntries(
    plugin.evals.flatMap(({ cases }) => cases.map(({ name, status, reason }) => [name, reason ?? status])),
  );

/** Cases whose input is their name: `casesOf({ name: expect })`. */
export const casesOf = (expectations) =>
  Object.entries(expectations).map(([name, expect]) => ({ name, input: name, expect }));

export const allPassed = (cases) => Object.fromEntries(cases.map(({ name }) => [name, 'passed']));
