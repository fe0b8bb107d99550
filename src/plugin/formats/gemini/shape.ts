import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { validate } from '../../../source/validate.ts';
import { validatorOf } from '../../../util/on-demand.ts';

/** Holds a value against one definition of gemini.schema.json. */
export const hasShape = (node: SourceNode, shape: string, problems: Problem[]): boolean =>
  validate(node, validatorOf(`gemini.${shape}`), problems).valid;
