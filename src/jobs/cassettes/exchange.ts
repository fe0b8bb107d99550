import type { ToolDefinition } from '../../core/tool.ts';
import { sortKeys } from '../../util/json.ts';
import { memoised } from '../../util/memo.ts';
import type { CallRequest } from '../job.ts';
import type { ModelRequest, OfferedTool } from '../models/model.ts';

/** One thing that a request holds, under a name that a person can read in a difference. */
export interface Sent {
  part: string;
  value: unknown;
}

/** A request and its answer. */
export interface Exchange {
  key: string;
  kind: 'model' | 'tool';
  sent: Sent[];
  answer: unknown;
}

/** Part of the stored format. */
const DEFINITION = 'definition of ';

export const isDefinition = ({ part }: Sent): boolean => part.startsWith(DEFINITION);

const definitionOf = memoised(
  ({ name, description, inputSchema }: OfferedTool): Sent => ({
    part: DEFINITION + name,
    value: sortKeys({ description, inputSchema }),
  }),
);

/** What this request adds to the one before it in its conversation. Together they hold all that the model saw. */
export function sentToModel({ model, instructions, newTools, input, rounds }: ModelRequest): Sent[] {
  const tools = newTools.map(definitionOf);
  const last = rounds.at(-1);
  if (last)
    return [
      ...last.results.map(({ name, ok, text }) => ({ part: `answer of ${name}`, value: ok ? text : { error: text } })),
      ...tools,
    ];
  return [
    { part: 'model', value: model },
    { part: 'instructions', value: instructions },
    ...tools,
    { part: 'input', value: input },
  ];
}

export function sentToTool({ name, input }: CallRequest, { inputSchema, outputSchema }: ToolDefinition): Sent[] {
  return [
    { part: DEFINITION + name, value: sortKeys({ inputSchema, outputSchema }) },
    { part: `input of ${name}`, value: sortKeys(input) },
  ];
}
