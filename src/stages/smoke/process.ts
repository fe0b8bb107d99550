// One contained server through its restarts: sends it a call, and notes what it wrote meanwhile.
import { asFault, Fault } from '../../core/fault.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import { ServerHost, type StartPlan } from '../../servers/host.ts';
import type { McpConnection } from '../../servers/mcp/connection.ts';
import type { CallResult } from '../../servers/mcp/results.ts';
import { Tail } from '../../system/tail.ts';
import { formatDuration } from '../../util/duration.ts';
import { type JsonObject, mapStrings } from '../../util/json.ts';
import { type Attempt, type Call, replyOf } from './subjects.ts';

/** The session's own limit would end all the other calls too, so it is never reached. */
const NEVER_MS = 10 * 60_000;

export interface Surroundings {
  /** From the user's folder to the one that the server runs in. */
  moved(input: JsonObject): JsonObject;
  toUser(text: string): string;
  /** How many requests to an upstream have had no recorded answer so far. */
  unanswered(): number;
}

export class ContainedServer {
  readonly #host: ServerHost;
  readonly #surroundings: Surroundings;
  /** Of the latest call. */
  #heard: { log: Tail; aside?: Fault } = { log: new Tail() };

  constructor(plan: StartPlan, surroundings: Surroundings) {
    this.#surroundings = surroundings;
    this.#host = new ServerHost(plan, {
      onFault: (fault) => {
        this.#heard.aside ??= fault;
      },
      onStart: () => {
        this.#heard = { log: new Tail() };
      },
      onStderr: (text) => this.#heard.log.add(text),
    });
  }

  /** Starts it unless it is running, and gives its tools, or why it does not work. */
  async list(): Promise<ToolDefinition[] | Fault> {
    const listing = this.#host.use((connection) => connection.list(NEVER_MS));
    return listing.catch((error: unknown) => this.#portable(asFault(error)));
  }

  undeclared(timeout: number): Promise<string[]> {
    return this.#host.use((connection) => connection.undeclared(timeout)).catch(() => []);
  }

  /** Never throws a fault. `log` is read late, since stderr may come after the answer. */
  async send(call: Call, limit: number): Promise<Attempt> {
    const heard: { log: Tail; aside?: Fault } = { log: new Tail() };
    this.#heard = heard;
    const { home } = this.#host;
    const unanswered = this.#surroundings.unanswered();
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<Fault>((resolve) => {
      // Timers run before input is read, and the answer may have come while this process was busy.
      timer = setTimeout(() => setImmediate(() => resolve(timedOut(limit))), limit);
    });
    const answer = this.#host.use((connection) => this.#request(connection, call)).catch(asFault);
    const reply = replyOf(await Promise.race([answer, late]).finally(() => clearTimeout(timer)));
    const portable = (text: string) => this.#portableText(text, home);
    return {
      input: call.input,
      isValid: call.isValid,
      isUnrecorded: this.#surroundings.unanswered() > unanswered,
      reply: reply instanceof Fault ? this.#portable(reply, home) : mapStrings(reply, portable),
      get log() {
        return portable(heard.log.lines.join('\n'));
      },
      get aside() {
        return heard.aside;
      },
    };
  }

  /** Ends it at once. The next call gets a new process and an empty home. */
  async stop(): Promise<void> {
    await this.#host.crash();
    await this.#host.stop();
  }

  #request(connection: McpConnection, { subject, input }: Call): Promise<CallResult> {
    const { kind, definition } = subject;
    if (kind === 'tool') return connection.call(definition, this.#surroundings.moved(input), { timeout: NEVER_MS });
    if (kind === 'prompt')
      return connection.fetch('prompts/get', { name: definition.name, arguments: input }, NEVER_MS);
    const { uri } = this.#surroundings.moved({ uri: definition.name });
    return connection.fetch('resources/read', { uri }, NEVER_MS);
  }

  #portableText(text: string, home: string): string {
    return this.#surroundings.toUser(text).replaceAll(home, '${HOME}');
  }

  #portable(fault: Fault, home = this.#host.home): Fault {
    const { message, detail } = fault;
    return fault.with(mapStrings({ message, detail }, (text) => this.#portableText(text, home)));
  }
}

function timedOut(limit: number): Fault {
  return new Fault('server.timeout', `did not answer within ${formatDuration(limit)}`, 'make it answer sooner');
}
