import { TURN_SCHEMA } from '../../core/stored.ts';
import type { EventOf, TraceEvent } from '../../core/trace.ts';
import type { JsonObject } from '../../util/json.ts';
import { libraries } from '../../util/on-demand.ts';
import { type Message, safe } from './messages.ts';

/** History is repeated in each file only so far, or the files would grow with the square of the turns. */
const REPEATED_CHARACTERS = 500_000;
/** A stretch with no model request is split at this size. */
const LARGEST_STRETCH = 500_000;

export interface LogLimits {
  files: number;
  /** How many files repeat the history. */
  repeating: number;
}

interface Request {
  turn: EventOf<'turn'>;
  /** How many messages of the history came before it. */
  seen: number;
  answer: Message[];
  isAnswered: boolean;
}

/** One file a model request. Each is written when the next begins, so that the last can hold the rest of the job. */
export class TurnLogs {
  /** Whether the case has more than the files hold. */
  isCut = false;
  readonly #session: string;
  readonly #isJob: boolean;
  readonly #limits: LogLimits;
  readonly #write: (name: string, text: string) => void;
  #history: Message[] = [];
  #characters = 0;
  #omitted = 0;
  #files = 0;
  #request: Request | undefined;

  constructor(session: string, isJob: boolean, limits: LogLimits, write: (name: string, text: string) => void) {
    this.#session = session;
    this.#isJob = isJob;
    this.#limits = limits;
    this.#write = write;
  }

  see(event: TraceEvent, message: Message): void {
    if (this.isCut) return;
    if (event.type === 'turn') {
      if (this.#request) this.#next(this.#request.seen);
      this.#request = { turn: event, seen: this.#history.length, answer: [], isAnswered: false };
      return;
    }
    if (this.#characters > LARGEST_STRETCH && !this.#isJob) this.#next(this.#history.length);
    this.#history.push(message);
    this.#characters += JSON.stringify(message).length;
    const request = this.#request;
    if (!request || request.isAnswered || !['call', 'message', 'thought'].includes(event.type)) return;
    if (this.#isOfAnswer(event, request)) request.answer.push(message);
    else request.isAnswered = true;
  }

  end(outcome?: Message): void {
    if (this.isCut) return;
    if (outcome) this.#history.push(outcome);
    // The words of the last answer are in `response`; its calls are repeated, for their results to point at.
    const spoken = new Set(this.#request?.answer.filter(({ role }) => role === 'assistant'));
    this.#save(
      this.#history.filter((message) => !spoken.has(message)),
      false,
    );
  }

  #isOfAnswer(event: TraceEvent, { turn }: Request): boolean {
    if (Boolean(event.subagent) !== Boolean(turn.subagent) || event.agent !== turn.agent) return false;
    if (event.type === 'message') return event.role === 'assistant';
    // A model's call has an id such as 2.1. A flow's own step does not.
    return event.type !== 'call' || !this.#isJob || /(^|\/)\d+\.\d+$/.test(event.id);
  }

  #next(seen: number): void {
    this.#save(this.#history.slice(0, seen), true);
    this.#request = undefined;
    if (this.#omitted === 0 && this.#files < this.#limits.repeating && this.#characters < REPEATED_CHARACTERS) return;
    this.#omitted += seen;
    this.#history = this.#history.slice(seen);
    this.#characters = JSON.stringify(this.#history).length;
  }

  #save(history: Message[], hasMore: boolean): void {
    this.isCut = hasMore && this.#files + 1 === this.#limits.files;
    const turn = this.#request?.turn;
    const time = turn?.time === undefined ? undefined : new Date(turn.time);
    const log = {
      metadata: {
        schema: TURN_SCHEMA,
        timestamp: time && time.getTime() / 1000,
        timestamp_iso: time?.toJSON(),
        session_id: this.#session,
        turn_index: ++this.#files,
        llm_provider: safe(turn?.model),
        subagent: turn?.subagent,
        agent: safe(turn?.agent),
        partial: turn?.partial,
        history_omitted: this.#omitted || undefined,
        rest_omitted: this.isCut || undefined,
      },
      history,
      tools: safe(turn?.tools ?? []).map(({ name, description, inputSchema }) => ({
        name,
        description,
        parameters: inputSchema,
      })),
      response: this.#request ? responseOf(this.#request) : null,
    };
    // Python reads YAML 1.1, where a bare `no` is not text. This library quotes for both versions.
    const text = libraries.jsYaml().dump(log, { noRefs: true, lineWidth: -1 });
    this.#write(`llm-turn-${this.#files}.log.yaml`, text);
  }
}

function responseOf({ turn: { usage }, answer }: Request): JsonObject {
  const ofType = (wanted: string) => answer.filter(({ type }) => type === wanted);
  const words = (type: string) =>
    ofType(type)
      .map(({ content }) => content)
      .join('\n\n');
  return {
    content: words('text'),
    thought: words('thought') || null,
    tool_calls: ofType('tool_call').map(({ metadata: { tool_name, tool_arguments, ...rest } }) => ({
      name: tool_name,
      arguments: tool_arguments,
      ...rest,
    })),
    metrics: usage && {
      prompt_tokens: usage.input,
      candidates_tokens: usage.output,
      cached_tokens: usage.cached,
      total_tokens: usage.input + usage.output,
    },
  };
}
