import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { readDoc } from '../source/read.ts';
import { MAY_BE_OZ0, validate } from '../source/validate.ts';
import { validatorOf } from '../util/on-demand.ts';
import { withoutRepeatedIds } from './names.ts';

const flowSchema = validatorOf('flow');

const STEP_KINDS = ['tool', 'agent', 'prompt', 'resource'] as const;

export interface FlowStep {
  id: string;
  kind: (typeof STEP_KINDS)[number];
  /** What it calls, by name. A resource's address may hold `${{ }}`. */
  target: string;
  /** Bare CEL. */
  when?: string;
  /** Any data, with CEL in `${{ }}` inside its texts. */
  input: unknown;
}

/** Plain data, so that a job in another process can be given it. */
export interface FlowDefinition {
  name: string;
  file: string;
  /** In the order of the file's `steps`. */
  steps: FlowStep[];
  output: unknown;
}

export interface Flow extends FlowDefinition {
  node: SourceNode;
}

export function readFlowFile(file: string, problems: Problem[]): Flow | undefined {
  const node = readDoc(file, problems);
  return node && validate(node, flowSchema, problems, MAY_BE_OZ0).valid ? readFlow(node, '', problems) : undefined;
}

/** Reads a flow that fits the schema. */
export function readFlow(node: SourceNode, defaultName: string, problems: Problem[]): Flow | undefined {
  const before = problems.length;
  const steps = withoutRepeatedIds('step', node.at('steps'), problems).map((step) => readStep(step, problems));
  if (problems.length > before) return undefined;
  return { node, file: node.file, name: node.at('name').text ?? defaultName, steps, output: node.at('output').value };
}

function readStep(node: SourceNode, problems: Problem[]): FlowStep {
  const id = node.at('id').text ?? '';
  const [kind, second] = STEP_KINDS.filter((field) => node.at(field).text !== undefined);
  if (!kind || second) {
    problems.push({
      rule: kind ? 'field.value' : 'field.missing',
      at: node.place,
      message: `step ${id} has ${kind ? `both ${kind} and ${second}` : 'neither tool nor agent'}`,
      fix: `give it exactly one of ${STEP_KINDS.join(', ')}`,
    });
  }
  const when = node.at('when').value;
  return {
    id,
    kind: kind ?? 'tool',
    target: node.at(kind ?? 'tool').text ?? '',
    when: when === undefined ? undefined : String(when),
    input: node.at('input').value,
  };
}
