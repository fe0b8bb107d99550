import { dirname } from 'node:path';
import { type Problem, startOf } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { namedPath } from '../source/read.ts';
import { validate } from '../source/validate.ts';
import { validatorOf } from '../util/on-demand.ts';
import { type Agent, readAgent } from './agent.ts';
import { checkCaseFits } from './case-fits.ts';
import type { EvalFile } from './eval-files.ts';
import { TARGETS, type TargetKind } from './eval-likeness.ts';
import { type Expect, readExpect, readPattern } from './expect.ts';
import { type Flow, readFlow } from './flow.ts';
import { withoutDuplicates } from './names.ts';
import { type Origin, type Policy, readPolicyFile } from './policy.ts';

const evalSchema = validatorOf('eval');

export interface Target {
  kind: TargetKind;
  name: string;
  /** An agent that is written in the eval itself. */
  agent?: Agent;
  /** Likewise a flow. */
  flow?: Flow;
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

/** What a hook's case adds to the sample project, and to the hooks' variables. */
export interface CaseSetUp {
  files: Record<string, string>;
  env: Record<string, string>;
}

export interface Case extends CaseSetUp {
  name: string;
  node: SourceNode;
  input: unknown;
  origin: Origin;
  expect: Expect;
}

/** The agents that are written in the evals themselves. */
export const agentsIn = (evals: readonly Eval[]): Agent[] =>
  evals.flatMap(({ definition }) => definition?.target.agent ?? []);

/** Likewise the flows. */
export const flowsIn = (evals: readonly Eval[]): Flow[] =>
  evals.flatMap(({ definition }) => definition?.target.flow ?? []);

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
      cases: withoutDuplicates('case of this eval', cases, (each) => [each.name, each.node.at('name').place], problems),
    }
  );
}

function readTarget(evalName: string, node: SourceNode, pluginDir: string, problems: Problem[]): Target | undefined {
  const [kind, second] = TARGETS.filter((field) => node.at(field).value !== undefined);
  if (kind && !second) {
    const name = node.at(kind).text;
    if (name !== undefined) return { kind, name };
    if (kind === 'flow') {
      const flow = readFlow(node.at(kind), evalName, problems);
      return flow && { kind, name: flow.name, flow };
    }
    const agent = readAgent(node.at(kind), pluginDir, problems, { name: evalName, tools: ['*'] });
    return agent && { kind, name: agent.name, agent };
  }
  problems.push({
    rule: 'eval.target',
    at: (second ? node.at(second) : node).place,
    message: second
      ? `an eval has one target, and this one has both ${kind} and ${second}`
      : 'the eval does not say what it tests',
    fix: second
      ? 'move one of them to an eval file of its own'
      : 'add tool: SERVER.FUNCTION, or one of agent, flow, prompt, resource, hook and trace',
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
    files: node.at('files').textsByKey,
    env: node.at('env').textsByKey,
    expect: readExpect(node.at('expect'), pluginDir, target?.kind === 'flow', problems),
  };
}
