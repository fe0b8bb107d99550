import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { namedPath, readDoc } from '../source/read.ts';
import { readText } from '../source/text.ts';
import { MAY_BE_OZ0, validate } from '../source/validate.ts';
import { parseDuration } from '../util/duration.ts';
import type { JsonObject } from '../util/json.ts';
import { validatorOf } from '../util/on-demand.ts';
import { readSchema } from './expect.ts';
import { withoutRepeatedIds } from './names.ts';

const agentSchema = validatorOf('agent');

export const ASK_COLLEAGUE = 'oz.ask_colleague';

/** Plain data, so that a job in another process can be given it. */
export interface AgentDefinition {
  name: string;
  file: string;
  description?: string;
  /** VENDOR:MODEL */
  model: string;
  /** An outside program is the agent, and only oz0 can run it. */
  hasHarness: boolean;
  instructions: string;
  inputSchema?: JsonObject;
  outputSchema?: JsonObject;
  /** Each is SERVER, SERVER.FUNCTION, or a pattern with `*`. */
  tools: string[];
  /** Unset means all of its plugin's. */
  skills?: string[];
  toolLoading: 'eager' | 'lazy';
  /** Times are in milliseconds. */
  limits: { toolTokens?: number; maxSteps?: number; maxCostUsd?: number; maxOutputTokens?: number; timeout?: number };
  colleagues: { agents?: string[]; maxQuestions?: number; timeout?: number };
  loopRules: { id: string; maxIdenticalCalls: number }[];
  outcomeChecks: { id: string; check: string }[];
}

export interface Agent extends AgentDefinition {
  node: SourceNode;
}

interface AgentFields {
  name?: string;
  description?: string;
  model?: string;
  tools?: string[];
  skills?: string[];
  tool_loading?: 'eager' | 'lazy';
  limits?: {
    tool_tokens?: number;
    max_steps?: number;
    max_cost_usd?: number;
    max_output_tokens?: number;
    timeout?: string;
  };
  colleagues?: { agents?: string[]; max_questions?: number; timeout?: string };
  loop_rules?: { id: string; max_identical_calls: number }[];
  outcome_checks?: { id: string; check: string }[];
}

const ONE_OF = [
  ['instructions', 'instructions_file'],
  ['input', 'input_schema'],
  ['output', 'output_schema'],
] as const;

export function readAgentFile(file: string, dir: string, problems: Problem[]): Agent | undefined {
  const node = readDoc(file, problems);
  return node && validate(node, agentSchema, problems, MAY_BE_OZ0).valid ? readAgent(node, dir, problems) : undefined;
}

/** Reads an agent that fits the schema. The files that it names are in `dir`, the plugin's folder. */
export function readAgent(
  node: SourceNode,
  dir: string,
  problems: Problem[],
  defaults = { name: '', tools: [] as string[] },
): Agent | undefined {
  const before = problems.length;
  const { limits = {}, colleagues = {}, ...fields } = node.value as AgentFields;
  for (const [first, second] of ONE_OF.filter((pair) => pair.every((field) => node.at(field).value !== undefined))) {
    problems.push({
      rule: 'field.value',
      at: node.at(second).place,
      message: `an agent has ${first} or ${second}, not both`,
      fix: 'remove one of the two',
    });
  }
  for (const list of ['loop_rules', 'outcome_checks']) withoutRepeatedIds(`entry of ${list}`, node.at(list), problems);
  const needed = [...(defaults.name ? [] : ['name']), ...(node.at('harness').value === undefined ? ['model'] : [])];
  for (const field of needed.filter((each) => node.at(each).value === undefined)) {
    const fix =
      field === 'model' ? 'add model: anthropic:MODEL or openai:MODEL' : "add name, starting with the plugin's";
    problems.push({ rule: 'field.missing', at: node.place, message: `${node.at(field).label} is missing`, fix });
  }
  const agent: Agent = {
    node,
    file: node.file,
    name: fields.name ?? defaults.name,
    description: fields.description,
    model: fields.model ?? '',
    hasHarness: node.at('harness').value !== undefined,
    instructions: readInstructions(node, dir, problems),
    inputSchema: readSchema(node.at('input_schema'), dir, problems),
    outputSchema: readSchema(node.at('output_schema'), dir, problems),
    tools: fields.tools ?? defaults.tools,
    skills: fields.skills,
    toolLoading: fields.tool_loading ?? 'eager',
    limits: {
      toolTokens: limits.tool_tokens,
      maxSteps: limits.max_steps,
      maxCostUsd: limits.max_cost_usd,
      maxOutputTokens: limits.max_output_tokens,
      timeout: parseDuration(limits.timeout ?? ''),
    },
    colleagues: {
      agents: colleagues.agents,
      maxQuestions: colleagues.max_questions,
      timeout: parseDuration(colleagues.timeout ?? ''),
    },
    loopRules: (fields.loop_rules ?? []).map((rule) => ({ id: rule.id, maxIdenticalCalls: rule.max_identical_calls })),
    outcomeChecks: fields.outcome_checks ?? [],
  };
  return problems.length === before ? agent : undefined;
}

function readInstructions(node: SourceNode, dir: string, problems: Problem[]): string {
  const file = namedPath(node.at('instructions_file'), dir, problems);
  const text = file === undefined ? node.at('instructions').text : readText(file, problems)?.text;
  // A checkout with other line ends must not make the recordings stale.
  return (text ?? '').replace(/\r\n?/g, '\n').trim();
}
