import { type AgentDefinition, ASK_COLLEAGUE } from '../plugin/agent.ts';
import { asText, isObject, type JsonObject, tryJson } from '../util/json.ts';
import { type Answer, guardedCall, type Output, traceRefusal } from './call.ts';
import { Guards } from './guards.ts';
import { JobFailure } from './job.ts';
import type { CallResult, ModelAnswer, ModelCall, OfferedTool, Round } from './models/model.ts';
import type { Scope } from './scope.ts';
import { Toolbox } from './toolbox.ts';

const DEFAULT_MAX_QUESTIONS = 5;
/** Agents that ask each other must not do so for ever. */
const DEEPEST_COLLEAGUE = 3;

/** Asks the model, makes the calls that it wants, and asks again until it answers with none. */
export async function runAgent(
  scope: Scope,
  agent: AgentDefinition,
  given: unknown,
  timeout?: number,
): Promise<Output> {
  const input = agent.inputSchema && typeof given === 'string' ? (tryJson(given) ?? given) : given;
  const guards = new Guards(scope, agent, timeout);
  await guards.checkShape('input', agent.inputSchema, input);
  const text = await new Conversation(scope, agent, guards, asText(input)).run().then(
    (answer) => {
      guards.close();
      return answer;
    },
    (error: unknown) => {
      if (error instanceof JobFailure) guards.close();
      throw error;
    },
  );
  const output = agent.outputSchema ? (tryJson(text.trim().replace(/^```\w*\n(.*)```$/s, '$1')) ?? text) : text;
  await guards.checkShape('output', agent.outputSchema, output);
  await guards.checkOutcome(input, output);
  return { output, text };
}

class Conversation {
  readonly #scope: Scope;
  readonly #agent: AgentDefinition;
  readonly #guards: Guards;
  readonly #input: string;
  readonly #instructions: string;
  readonly #toolbox: Toolbox;
  readonly #rounds: Round[] = [];
  #offered: OfferedTool[] = [];
  #questions = 0;

  constructor(scope: Scope, agent: AgentDefinition, guards: Guards, input: string) {
    this.#scope = scope;
    this.#agent = agent;
    this.#guards = guards;
    this.#input = input;
    this.#toolbox = new Toolbox(agent, scope.state.job.catalog);
    const shape =
      agent.outputSchema &&
      `Your final answer is JSON and nothing else. It fits this JSON Schema:\n${JSON.stringify(agent.outputSchema)}`;
    this.#instructions = [agent.instructions, shape].filter(Boolean).join('\n\n');
  }

  async run(): Promise<string> {
    if (this.#instructions) this.#scope.emit({ type: 'message', role: 'system', text: this.#instructions });
    this.#scope.emit({ type: 'message', role: 'user', text: this.#input });
    for (let number = 1; ; number++) {
      this.#guards.beforeRequest(number);
      const key = this.#scope.key(number);
      const answer = await this.#ask(key);
      this.#guards.afterRequest();
      if (answer.calls.length === 0) return answer.text;
      // Calls that come together are made in their order, so that rules, approvals and replays see one order.
      const results: CallResult[] = [];
      for (const [index, call] of answer.calls.entries()) {
        const { ok, text } = await this.#call(`${number}.${index + 1}`, call);
        results.push({ id: call.id, name: call.name, ok, text });
      }
      this.#rounds.push({ key, answer, results });
    }
  }

  async #ask(key: string): Promise<ModelAnswer> {
    const { effects, journal } = this.#scope.state;
    const { model, limits } = this.#agent;
    const tools = this.#toolbox.offered();
    const before = new Set(this.#offered.map(({ name }) => name));
    this.#offered = tools;
    const request = {
      key,
      model,
      instructions: this.#instructions,
      tools,
      newTools: tools.filter(({ name }) => !before.has(name)),
      input: this.#input,
      rounds: [...this.#rounds],
      maxOutputTokens: limits.maxOutputTokens,
    };
    const answer = await journal.step(`model ${key}`, () => effects.model(request));
    this.#scope.emit({ type: 'turn', model, usage: answer.usage, tools });
    if (answer.thought) this.#scope.emit({ type: 'thought', text: answer.thought });
    if (answer.text) this.#scope.emit({ type: 'message', role: 'assistant', text: answer.text });
    return answer;
  }

  /** A model's mistake is told to the model, which may correct it. */
  async #call(step: string, { name, input }: ModelCall): Promise<Answer> {
    const refuse = (why: string) => traceRefusal(this.#scope, step, name, input, why);
    const stop = this.#guards.beforeCall(name, input);
    if (stop) {
      refuse('Stopped by a loop rule.');
      stop();
    }
    if (!this.#toolbox.allows(name)) return refuse(`There is no tool ${name}.`);
    if (!isObject(input)) return refuse('The arguments are not a JSON object. Call the tool again with valid JSON.');
    const own = this.#toolbox.answer(name, input);
    if (!own)
      return guardedCall(
        this.#scope,
        step,
        name,
        input,
        name === ASK_COLLEAGUE ? (args) => this.#askColleague(step, args) : undefined,
      );
    this.#scope.emit({ type: 'call', id: this.#scope.key(step), name, input });
    this.#scope.emit({ type: 'result', id: this.#scope.key(step), ...own });
    return own;
  }

  async #askColleague(step: string, { agent: name, question }: JsonObject): Promise<Answer> {
    const { maxQuestions = DEFAULT_MAX_QUESTIONS, timeout } = this.#agent.colleagues;
    const colleague = this.#toolbox.colleagues.find((each) => each.name === name);
    if (!colleague) return { ok: false, text: `There is no colleague ${asText(name)}.` };
    if (++this.#questions > maxQuestions)
      return { ok: false, text: `You have used all ${maxQuestions} of your questions.` };
    if (this.#scope.depth === DEEPEST_COLLEAGUE)
      return { ok: false, text: 'Too many agents are already waiting for each other. Answer by yourself.' };
    try {
      const { text } = await runAgent(this.#scope.within(step, this.#scope.depth + 1), colleague, question, timeout);
      return { ok: true, text };
    } catch (error) {
      if (error instanceof JobFailure) return { ok: false, text: error.message };
      throw error;
    }
  }
}
