// The things of a server that can be called, with the inputs for each and what came of them.
import { Fault } from '../../core/fault.ts';
import type { SmokeReport } from '../../core/report.ts';
import type { RuleId } from '../../core/rules.ts';
import type { Offer, ServerListing, ToolDefinition } from '../../core/tool.ts';
import { verbOf } from '../../core/tool-verbs.ts';
import { inputsFor } from '../../plugin/eval.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { CallResult } from '../../servers/mcp/results.ts';
import { asText, type JsonObject } from '../../util/json.ts';
import { compareText } from '../../util/text.ts';
import { tokensInBytes } from '../../util/tokens.ts';
import { type LostAnswer, lostAnswerOf } from './lost-answer.ts';

const MOST_RESOURCES = 20;
const MOST_FROM_EVALS = 3;
/** Of an answer, enough to tell an error by. */
const KEPT_LENGTH = 4000;

export interface Subject {
  kind: SmokeReport['kind'];
  /** SERVER.NAME */
  name: string;
  definition: ToolDefinition;
  attempts: Attempt[];
  /** Why it has no attempt, where that is known. */
  whyNot?: string;
  /** An earlier session found that it needs the network. */
  wasOffline?: boolean;
}

export interface Call {
  subject: Subject;
  input: JsonObject;
  isValid: boolean;
}

export interface Answer {
  ok: boolean;
  /** Its start. */
  text: string;
  tokens: number;
  lost?: LostAnswer;
}

export interface Attempt extends Omit<Call, 'subject'> {
  /** A fault where the server broke, or did not answer. */
  reply: Answer | Fault;
  /** What the server wrote to stderr meanwhile. */
  log: string;
  /** It asked an upstream for something that has no recorded answer, which is as good as having no network. */
  isUnrecorded?: boolean;
  /** Something wrong that the session survived, such as a line on stdout. */
  aside?: Fault;
}

/** A prompt may have a function's name. */
export const labelOf = ({ kind, name }: Pick<Subject, 'kind' | 'name'>): string =>
  kind === 'tool' ? name : `${kind} ${name}`;

export const ruleOf = ({ reply }: Attempt): RuleId | undefined => (reply instanceof Fault ? reply.rule : undefined);

export function replyOf(result: CallResult | Fault): Attempt['reply'] {
  if (result instanceof Fault) return result;
  const bytes = Math.max(Buffer.byteLength(result.text), Buffer.byteLength(asText(result.structured)));
  return {
    ok: result.ok,
    text: result.text.slice(0, KEPT_LENGTH),
    tokens: tokensInBytes(bytes),
    lost: lostAnswerOf(result),
  };
}

/** What is made comes before what reads it, and what deletes comes last. */
const TURNS = ['writes', undefined, 'reads', 'deletes'];

/** In the order in which they are called, whatever order the server lists them in. A tool may delete a resource. */
export function subjectsOf({ name: server, functions, offers }: ServerListing): Subject[] {
  const subject = (kind: Subject['kind'], definition: ToolDefinition): Subject => ({
    kind,
    name: `${server}.${definition.name}`,
    definition,
    attempts: [],
  });
  const sorted = <Item extends { name: string }>(items: Item[] = []) =>
    [...new Map(items.map((item) => [item.name, item])).values()].sort((a, b) => compareText(a.name, b.name));
  const turnOf = ({ name }: ToolDefinition) => TURNS.indexOf(verbOf(name));
  const resources = sorted(offers?.resources).map(({ name }) => subject('resource', { name }));
  for (const later of resources.slice(MOST_RESOURCES)) later.whyNot = `only ${MOST_RESOURCES} resources are read`;
  return [
    ...resources,
    ...sorted(offers?.prompts).map((prompt) => subject('prompt', { name: prompt.name, inputSchema: schemaOf(prompt) })),
    ...sorted(functions)
      .sort((a, b) => turnOf(a) - turnOf(b))
      .map((definition) => subject('tool', definition)),
  ];
}

/** A prompt's arguments are all texts. */
function schemaOf({ arguments: args = [] }: Offer): JsonObject {
  return {
    type: 'object',
    properties: Object.fromEntries(args.map(({ name }) => [name, { type: 'string' }])),
    required: [...new Set(args.filter(({ required }) => required).map(({ name }) => name))],
  };
}

/** In rounds, so that every subject has had one call before time can run out. Sets `whyNot` where there is no input. */
export async function callsOf(
  subjects: Subject[],
  { evals }: Plugin,
): Promise<Record<'first' | 'more' | 'invalid', Call[]>> {
  const { makeSamples } = await import('../../servers/inputs/inputs.ts');
  const calls = { first: [] as Call[], more: [] as Call[], invalid: [] as Call[] };
  for (const subject of subjects.filter(({ whyNot }) => whyNot === undefined)) {
    const given = subject.kind === 'tool' ? inputsFor(subject.name, evals, MOST_FROM_EVALS) : [];
    const samples = makeSamples(subject.definition.inputSchema, given);
    if (typeof samples === 'string') {
      subject.whyNot = samples;
      continue;
    }
    for (const [index, input] of samples.valid.entries())
      calls[index === 0 ? 'first' : 'more'].push({ subject, input, isValid: true });
    for (const input of samples.invalid) calls.invalid.push({ subject, input, isValid: false });
  }
  return calls;
}
