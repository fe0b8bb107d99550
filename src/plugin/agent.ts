import agentSchema from '../generated/schemas/agent.ts';
import type { Problem } from '../report/problem.ts';
import { readDoc } from './source/read.ts';
import type { Spot } from './source/spot.ts';
import { validate } from './source/validate.ts';

export interface Agent {
  name: string;
  spot: Spot;
  /** Each is SERVER or SERVER.FUNCTION. */
  tools: string[];
  limits: { toolTokens?: number };
}

interface AgentFields {
  name: string;
  tools?: string[];
  limits?: { tool_tokens?: number };
}

export function readAgentFile(file: string, _dir: string, problems: Problem[]): Agent | undefined {
  const spot = readDoc(file, problems);
  if (!spot || !validate(spot, agentSchema, problems).valid) return undefined;
  const fields = spot.value as AgentFields;
  return { name: fields.name, spot, tools: fields.tools ?? [], limits: { toolTokens: fields.limits?.tool_tokens } };
}
