// A plugin of any format as a flat list of the things that it defines, so that two commits can be compared in one way.
import { basename, dirname } from 'node:path';
import { type Place, startOf } from '../../core/problem.ts';
import type { Rules } from '../../core/rules.ts';
import type { Agent } from '../../plugin/agent.ts';
import type { Eval } from '../../plugin/eval.ts';
import { hooksOf, keyOf } from '../../plugin/hooks/hook.ts';
import { scriptsOf } from '../../plugin/hooks/scripts.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { Action, Policy } from '../../plugin/policy.ts';
import type { Markdown } from '../../source/frontmatter.ts';
import type { SourceNode } from '../../source/node.ts';
import { readIfExists, relativePath } from '../../util/files.ts';
import { type JsonObject, objectOf } from '../../util/json.ts';
import { settingsPart } from './settings.ts';

export interface Part {
  kind: string;
  name: string;
  /** Who loses if it goes: the plugin's users, or the gate. */
  serves: 'users' | 'gate';
  at: Place;
  fields: JsonObject;
  /** By a field's name, a number that is higher where that field demands more. */
  strictness?: Record<string, number>;
  /** The label of the part that it comes and goes with. */
  parent?: string;
  /** Other files and folders that belong to it, such as a hook's script. */
  paths?: string[];
}

export const labelOf = ({ kind, name }: Pick<Part, 'kind' | 'name'>): string => `${kind} ${name}`.trim();

/** The field that lists the ids of a policy's rules or a flow's steps. */
export const ORDER = '(order)';

const ACTIONS: Action[] = ['allow', 'ask', 'deny'];

export function partsOf(plugin: Plugin, rules: Rules): Part[] {
  const policies = plugin.evals.flatMap(({ definition }) => definition?.policy ?? []);
  const components = plugin.parts.flatMap((part) => part.components ?? []);
  return [
    ...plugin.agents.flatMap(agentParts),
    ...plugin.flows.map(({ name, node }): Part => ({ kind: 'flow', name, serves: 'users', ...writtenAt(node) })),
    ...plugin.skills.map(({ name, markdown }): Part => {
      const { file } = markdown.source;
      // A skill at the top of the plugin does not own everything beside it.
      const paths = dirname(file) === plugin.dir ? [] : [dirname(file)];
      return { kind: 'skill', name, serves: 'users', at: startOf(file), fields: fieldsOf(markdown), paths };
    }),
    ...distinct(components, ({ file }) => file).map(({ kind, name, file, markdown }): Part => {
      const fields = markdown ? fieldsOf(markdown) : { text: plainText(readIfExists(file) ?? '') };
      return { kind, name, serves: 'users', at: startOf(file), fields };
    }),
    ...hookParts(plugin),
    ...plugin.evals.flatMap(evalParts),
    ...distinct(policies, ({ file }) => file).flatMap((policy) => policyParts(policy, plugin)),
    ...(plugin.drill?.definition?.writes ?? []).map(
      ({ tool, node }): Part => ({ kind: 'drill of', name: tool, serves: 'gate', ...writtenAt(node) }),
    ),
    settingsPart(plugin, rules),
  ];
}

const distinct = <T>(items: T[], keyOfItem: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [keyOfItem(item), item])).values(),
];

/** `apart` are the fields that are parts of their own, or its name. */
function writtenAt(node: SourceNode, ...apart: string[]): Pick<Part, 'at' | 'fields'> {
  const entries = Object.entries(objectOf(node.value)).filter(([key]) => !apart.includes(key));
  return { at: node.place, fields: Object.fromEntries(entries) };
}

/** A checkout's line ends are no change. */
const plainText = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

const fieldsOf = ({ frontmatter, body }: Markdown): JsonObject => ({
  ...objectOf(frontmatter?.value),
  text: plainText(body),
});

function agentParts({ name, node, instructions, inputSchema, outputSchema, limits }: Agent): Part[] {
  const { at, fields } = writtenAt(node, 'instructions_file', 'loop_rules', 'outcome_checks');
  const ceiling = (limit: number | undefined) => -(limit ?? Infinity);
  const agent: Part = {
    kind: 'agent',
    name,
    serves: 'users',
    at,
    fields: { ...fields, instructions, input_schema: inputSchema, output_schema: outputSchema },
    strictness: {
      'limits.max_steps': ceiling(limits.maxSteps),
      'limits.max_cost_usd': ceiling(limits.maxCostUsd),
      'limits.max_output_tokens': ceiling(limits.maxOutputTokens),
      'limits.timeout': ceiling(limits.timeout),
      'limits.tool_tokens': ceiling(limits.toolTokens),
    },
  };
  const guards = (kind: string, list: string) =>
    node.at(list).items.map(
      (entry): Part => ({
        kind,
        name: `${name}/${entry.at('id').text}`,
        serves: 'gate',
        parent: labelOf(agent),
        ...writtenAt(entry, 'id'),
        strictness: { max_identical_calls: -Number(entry.at('max_identical_calls').value ?? 0) },
      }),
    );
  return [agent, ...guards('loop rule', 'loop_rules'), ...guards('outcome check', 'outcome_checks')];
}

/** A hook has no name, so those of one event share theirs. */
function hookParts(plugin: Plugin): Part[] {
  const hooks = hooksOf(plugin).filter(({ isOfSkill }) => !isOfSkill);
  return distinct(hooks, ({ node }) => keyOf(node)).map((hook) => ({
    kind: 'hook',
    name: hook.event,
    serves: 'users',
    at: hook.node.place,
    fields: { matcher: hook.matcher.value, ...objectOf(hook.node.value) },
    paths: scriptsOf(hook, plugin.dir).flatMap(({ file }) => file ?? []),
  }));
}

function evalParts({ name, definition }: Eval): Part[] {
  if (!definition) return [];
  const { node, threshold, cases } = definition;
  const { at, fields } = writtenAt(node, 'cases');
  const suite: Part = {
    kind: 'eval',
    name,
    serves: 'gate',
    at,
    fields: { ...fields, threshold },
    strictness: { threshold },
  };
  const parent = labelOf(suite);
  return [
    suite,
    ...cases.map(
      (one): Part => ({
        kind: 'case',
        name: `${name}/${one.name}`,
        serves: 'gate',
        parent,
        ...writtenAt(one.node, 'name'),
      }),
    ),
  ];
}

function policyParts({ file, node, rules, default: otherwise }: Policy, { dir }: Plugin): Part[] {
  const policy: Part = {
    kind: 'policy',
    name: relativePath(dir, file),
    serves: 'gate',
    at: node.place,
    fields: { default: otherwise, [ORDER]: rules.map(({ id }) => id) },
    strictness: { default: ACTIONS.indexOf(otherwise) },
  };
  return [
    policy,
    ...rules.map(
      ({ id, action }, index): Part => ({
        kind: 'policy rule',
        name: `${id} of ${basename(file)}`,
        serves: 'gate',
        parent: labelOf(policy),
        ...writtenAt(node.at('rules', index), 'id'),
        strictness: { action: ACTIONS.indexOf(action) },
      }),
    ),
  ];
}
