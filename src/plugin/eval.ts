import { dirname } from 'node:path';
import { type Problem, startOf } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { namedPath } from '../source/read.ts';
import { validate } from '../source/validate.ts';
import { isObject, type JsonObject } from '../util/json.ts';
import { validatorOf } from '../util/on-demand.ts';
import { unreachable } from '../util/unreachable.ts';
import { type Agent, readAgent } from './agent.ts';
import type { EvalFile } from './eval-files.ts';
import { TARGETS } from './eval-likeness.ts';
import { type Expect, readExpect, readPattern } from './expect.ts';
import { withoutDuplicates } from './names.ts';
import { type Origin, type Policy, readPolicyFile } from './policy.ts';

const evalSchema = validatorOf('eval');

export interface Target {
  kind: (typeof TARGETS)[number];
  name: string;
  /** An agent that is written in the eval itself. */
  inPlace?: Agent;
}

/** `definition` is missing where the file has a mistake: such an eval fails without running. */
export interface Eval {
  name: string;
  file: string;
  definition?: EvalDefinition;
}

export interface EvalDefinition {
  node: SourceNode;
  target: Target;
  threshold: number;
  isolate: 'eval' | 'case' | 'none';
  policy?: Policy;
  volatile: RegExp[];
  cases: Case[];
}

export interface Case {
  name: string;
  node: SourceNode;
  input: unknown;
  origin: Origin;
  expect: Expect;
}

/** The agents that are written in the evals themselves. */
export const agentsIn = (evals: readonly Eval[]): Agent[] =>
  evals.flatMap(({ definition }) => definition?.target.inPlace ?? []);

/** The inputs with which the evals' own cases expect a function, SERVER.FUNCTION, to answer. */
export function inputsFor(name: string, evals: readonly Eval[], most: number): JsonObject[] {
  return evals
    .flatMap(({ definition }) => definition ?? [])
    .filter(({ target }) => target.kind === 'tool' && target.name === name)
    .flatMap(({ cases }) => cases.filter(({ node }) => node.at('expect', 'status').text !== 'failed').slice(0, most))
    .map(({ input }) => input ?? {})
    .filter(isObject)
    .slice(0, most);
}

export function readEvals(files: EvalFile[], pluginDir: string, problems: Problem[]): Eval[] {
  const evals = files.map(({ name, file, node, mistakes }): Eval => {
    const own = [...mistakes];
    const definition = node && readDefinition(name, node, pluginDir, own);
    for (const problem of own) problems.push(problem);
    return { name, file, definition: own.length === 0 ? definition : undefined };
  });
  return withoutDuplicates('eval', evals, ({ name, file }) => [name, startOf(file)], problems);
}

function readDefinition(
  name: string,
  node: SourceNode,
  pluginDir: string,
  problems: Problem[],
): EvalDefinition | undefined {
  const { valid, fields } = validate<Pick<EvalDefinition, 'threshold' | 'isolate'>>(node, evalSchema, problems);
  if (!valid) return undefined;
  const target = readTarget(name, node, pluginDir, problems);
  const cases = node.at('cases').items.map((entry) => readCase(entry, target, pluginDir, problems));
  const policyFile = namedPath(node.at('policy'), dirname(node.file), problems);
  return (
    target && {
      node,
      target,
      threshold: fields.threshold ?? 1,
      isolate: fields.isolate ?? 'eval',
      policy: policyFile === undefined ? undefined : readPolicyFile(policyFile, problems),
      volatile: node.at('volatile').items.flatMap((pattern) => readPattern(pattern, problems) ?? []),
      cases: withoutDuplicates('case of this eval', cases, (each) => [each.name, each.node.at('name')], problems),
    }
  );
}

function readTarget(evalName: string, node: SourceNode, pluginDir: string, problems: Problem[]): Target | undefined {
  const [kind, second] = TARGETS.filter((field) => node.at(field).value !== undefined);
  if (kind && !second) {
    const name = node.at(kind).text;
    if (name !== undefined) return { kind, name };
    const inPlace = readAgent(node.at(kind), pluginDir, problems, { name: evalName, tools: ['*'] });
    return inPlace && { kind, name: inPlace.name, inPlace };
  }
  problems.push({
    rule: 'eval.target',
    at: (second ? node.at(second) : node).place,
    message: second
      ? `an eval has one target, and this one has both ${kind} and ${second}`
      : 'the eval does not say what it tests',
    fix: second
      ? 'move one of them to an eval file of its own'
      : 'add tool: SERVER.FUNCTION, agent: NAME, flow: NAME, hook: EVENT or trace: PATH',
  });
  return undefined;
}

function readCase(node: SourceNode, target: Target | undefined, pluginDir: string, problems: Problem[]): Case {
  const input = node.at('input').value ?? undefined;
  if (target) problems.push(...checkCaseFits(target.kind, node));
  const origin = (node.at('origin').value ?? 'user') as Origin;
  return {
    name: String(node.at('name').value),
    node,
    input,
    origin,
    expect: readExpect(node.at('expect'), pluginDir, target?.kind === 'flow', problems),
  };
}

/** What a kind of target asks of a case, beyond the schema. */
function checkCaseFits(kind: Target['kind'], node: SourceNode): Problem[] {
  const input = node.at('input');
  const given = input.value ?? undefined;
  const decision = node.at('expect', 'decision');
  if (kind !== 'hook' && decision.value !== undefined)
    return [
      { rule: 'field.value', at: decision.place, message: `${decision.label} is about a hook`, fix: 'remove it' },
    ];
  switch (kind) {
    case 'hook':
      return checkHookCase(node);
    case 'tool': {
      if (given === undefined || isObject(given)) return [];
      const message = `${input.label} must be a mapping of the function's arguments`;
      return [{ rule: 'field.type', at: input.valuePlace, message, fix: 'write it as input: { NAME: VALUE }' }];
    }
    case 'agent': {
      if (given !== undefined && given !== '') return [];
      const message = `${input.label} is missing`;
      return [{ rule: 'field.missing', at: node.place, message, fix: 'add input: what the agent is asked' }];
    }
    case 'flow':
      return [];
    case 'trace':
      return fieldsAboutJob(node.at('expect')).map((field) => ({
        rule: 'field.value',
        at: field.place,
        message: `${field.label} is about a job, and cannot be known of a recording`,
        fix: 'remove it',
      }));
    default:
      return unreachable(kind);
  }
}

const OF_HOOKS = ['decision', 'contains', 'not_contains', 'matches', 'equals'];

function checkHookCase(node: SourceNode): Problem[] {
  const input = node.at('input');
  if (!isObject(input.value ?? {})) {
    const message = `${input.label} must be a mapping of the event's fields`;
    return [
      {
        rule: 'field.type',
        at: input.valuePlace,
        message,
        fix: 'write it as input: { tool_name: Bash, tool_input: { command: ls } }',
      },
    ];
  }
  return node
    .at('expect')
    .entries.filter(([matcher]) => !OF_HOOKS.includes(matcher))
    .map(([, field]) => ({
      rule: 'field.value',
      at: field.place,
      message: `${field.label} cannot be known of a hook`,
      fix: `use ${OF_HOOKS.join(', ')}`,
    }));
}

function fieldsAboutJob(expect: SourceNode): SourceNode[] {
  const fields: SourceNode[] = [];
  if (expect.at('status').text === 'failed') fields.push(expect.at('status'));
  if (expect.at('approvals').value) fields.push(expect.at('approvals'));
  return fields;
}
