import type { Problem } from '../report/problem.ts';
import { parseDuration } from '../support/duration.ts';
import type { JsonObject } from '../support/json.ts';
import { validatorOf } from '../support/on-demand.ts';
import { readSchema } from './expect.ts';
import { withoutDuplicates } from './names.ts';
import { namedPath, readDoc } from './source/read.ts';
import type { Spot } from './source/spot.ts';
import { readText } from './source/text.ts';
import { MAY_BE_OZ0, validate } from './source/validate.ts';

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
  spot: Spot;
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
  const spot = readDoc(file, problems);
  return spot && validate(spot, agentSchema, problems, MAY_BE_OZ0).valid ? readAgent(spot, dir, problems) : undefined;
}

/** Reads an agent that fits the schema. The files that it names are in `dir`, the plugin's folder. */
export function readAgent(
  spot: Spot,
  dir: string,
  problems: Problem[],
  defaults = { name: '', tools: [] as string[] },
): Agent | undefined {
  const before = problems.length;
  const { limits = {}, colleagues = {}, ...fields } = spot.value as AgentFields;
  for (const [first, second] of ONE_OF.filter((pair) => pair.every((field) => spot.at(field).value !== undefined))) {
    problems.push({
      rule: 'field.value',
      at: spot.at(second).place,
      message: `an agent has ${first} or ${second}, not both`,
      fix: 'remove one of the two',
    });
  }
  for (const list of ['loop_rules', 'outcome_checks']) {
    withoutDuplicates(
      `entry of ${list}`,
      spot.at(list).items,
      (item) => [item.at('id').text ?? '', item.at('id')],
      problems,
    );
  }
  const needed = [...(defaults.name ? [] : ['name']), ...(spot.at('harness').value === undefined ? ['model'] : [])];
  for (const field of needed.filter((each) => spot.at(each).value === undefined)) {
    const fix =
      field === 'model' ? 'add model: anthropic:MODEL or openai:MODEL' : "add name, starting with the plugin's";
    problems.push({ rule: 'field.missing', at: spot.place, message: `${spot.at(field).label} is missing`, fix });
  }
  const agent: Agent = {
    spot,
    file: spot.file,
    name: fields.name ?? defaults.name,
    description: fields.description,
    model: fields.model ?? '',
    hasHarness: spot.at('harness').value !== undefined,
    instructions: readInstructions(spot, dir, problems),
    inputSchema: readSchema(spot.at('input_schema'), dir, problems),
    outputSchema: readSchema(spot.at('output_schema'), dir, problems),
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

function readInstructions(spot: Spot, dir: string, problems: Problem[]): string {
  const file = namedPath(spot.at('instructions_file'), dir, problems);
  const text = file === undefined ? spot.at('instructions').text : readText(file, problems)?.text;
  // A checkout with other line ends must not make the recordings stale.
  return (text ?? '').replace(/\r\n?/g, '\n').trim();
}
