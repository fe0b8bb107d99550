// Most servers drop an argument that they do not know, and a call that is expected with one never comes.
import type { Problem } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import type { PluginFunction } from '../../../core/tool.ts';
import type { Check } from '../../../plugin/check.ts';
import { type EvalDefinition, flowsIn } from '../../../plugin/eval.ts';
import { withSteps } from '../../../plugin/expect.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isObject, type JsonObject } from '../../../util/json.ts';
import { matchesName } from '../../../util/names.ts';
import { isTypo, listSome, nearest } from '../../../util/text.ts';

export const rules = defineRules('lint', {
  'argument.unknown': warning('An eval, a flow or a drill names an argument that the function does not have.'),
});

/** With one of these, `properties` is not all that a schema takes. */
const MORE_PROPERTIES = ['$ref', 'allOf', 'anyOf', 'oneOf', 'if', 'patternProperties', 'dependentSchemas'];

interface Given {
  /** A function's name, or a pattern. */
  tool: string | undefined;
  args: SourceNode;
  /** A case that is to fail may pass a strange argument on purpose. */
  mayBeStrange?: boolean;
}

export const check: Check = ({ plugin, functions }) => {
  const steps = [
    ...[...plugin.flows, ...flowsIn(plugin.evals)].flatMap(({ node }) => node.at('steps').items),
    ...(plugin.drill?.definition?.writes ?? []).map(({ node }) => node),
  ];
  const all: Given[] = [
    ...plugin.evals.flatMap(({ definition }) => (definition ? givenIn(definition) : [])),
    ...steps.map((step) => ({ tool: step.at('tool').text, args: step.at('input') })),
  ];
  const schemas = new Map<string | undefined, unknown[]>();
  for (const tool of new Set(all.map((given) => given.tool))) schemas.set(tool, schemasOf(tool, functions));
  return all.flatMap(({ tool, args, mayBeStrange = false }) =>
    tool !== undefined && isObject(args.value) ? unknownIn(args, schemas.get(tool) ?? [], tool, mayBeStrange) : [],
  );
};

function givenIn({ target, cases }: EvalDefinition): Given[] {
  return cases.flatMap(({ node, expect }): Given[] => {
    const tool = target.kind === 'tool' ? target.name : undefined;
    const expected = withSteps(expect)
      .flatMap((each) => each.node.at('calls', 'with').items)
      .flatMap((entry) =>
        ['args', 'args_contain'].map((field) => ({ tool: entry.at('tool').text, args: entry.at(field) })),
      );
    return [{ tool, args: node.at('input'), mayBeStrange: expect.status === 'failed' }, ...expected];
  });
}

function schemasOf(tool: string | undefined, functions: PluginFunction[]): unknown[] {
  const named = functions.filter(({ name }) => tool !== undefined && matchesName(tool, name));
  return named.map(({ definition }) => definition.inputSchema);
}

const listsProperties = (schema: unknown): schema is JsonObject & { properties: JsonObject } =>
  isObject(schema) && isObject(schema.properties) && !MORE_PROPERTIES.some((keyword) => keyword in schema);

/** A key is known where any of the schemas has it. */
function unknownIn(args: SourceNode, schemas: unknown[], tool: string, mayBeStrange: boolean): Problem[] {
  if (Array.isArray(args.value)) {
    const itemSchemas = schemas.map((schema) => isObject(schema) && schema.items);
    return args.items.flatMap((item) => unknownIn(item, itemSchemas, tool, mayBeStrange));
  }
  if (!isObject(args.value) || !schemas.every(listsProperties)) return [];
  const known = [...new Set(schemas.flatMap(({ properties }) => Object.keys(properties)))];
  // A function that lists no arguments may be one that does not describe them.
  const takesOthers = known.length === 0 || schemas.some(({ additionalProperties }) => additionalProperties);
  return args.entries.flatMap(([key, node]): Problem[] => {
    if (known.includes(key)) {
      const inner = schemas.map(({ properties }) => properties[key]).filter((schema) => schema !== undefined);
      return unknownIn(node, inner, tool, mayBeStrange);
    }
    const near = nearest(
      key,
      known.filter((name) => args.at(name).value === undefined),
    );
    if ((takesOthers || mayBeStrange) && !(near && isTypo(key, near))) return [];
    const fix = near ? `rename it to ${near}` : `remove it, or use one of ${listSome(known)}`;
    return [
      { rule: 'argument.unknown', at: node.place, message: `${node.label}: ${tool} has no argument ${key}`, fix },
    ];
  });
}
