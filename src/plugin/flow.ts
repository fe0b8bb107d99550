import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { readDoc } from '../source/read.ts';
import { MAY_BE_OZ0, validate } from '../source/validate.ts';
import { validatorOf } from '../util/on-demand.ts';
import { withoutDuplicates } from './names.ts';

const flowSchema = validatorOf('flow');

export interface FlowStep {
  id: string;
  kind: 'tool' | 'agent';
  /** A function's or an agent's name. */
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
  const before = problems.length;
  const node = readDoc(file, problems);
  if (!node || !validate(node, flowSchema, problems, MAY_BE_OZ0).valid) return undefined;
  const entries = withoutDuplicates(
    'step',
    node.at('steps').items,
    (step) => [step.at('id').text ?? '', step.at('id')],
    problems,
  );
  const steps = entries.map((step) => readStep(step, problems));
  return problems.length === before
    ? { node, file, name: node.at('name').text ?? '', steps, output: node.at('output').value }
    : undefined;
}

function readStep(node: SourceNode, problems: Problem[]): FlowStep {
  const [id = '', tool, agent] = ['id', 'tool', 'agent'].map((field) => node.at(field).text);
  if ((tool === undefined) === (agent === undefined)) {
    const message = `step ${id} has ${tool === undefined ? 'neither tool nor agent' : 'both tool and agent'}`;
    problems.push({
      rule: tool === undefined ? 'field.missing' : 'field.value',
      at: node.place,
      message,
      fix: 'give it exactly one of the two',
    });
  }
  const when = node.at('when').value;
  return {
    id,
    kind: tool === undefined ? 'agent' : 'tool',
    target: tool ?? agent ?? '',
    when: when === undefined ? undefined : String(when),
    input: node.at('input').value,
  };
}
