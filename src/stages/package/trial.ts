// Starts a server as its users have it, and finds what it does worse than the one from the tree.
import { Fault } from '../../core/fault.ts';
import type { SmokeReport } from '../../core/report.ts';
import type { ServerListing, ToolDefinition } from '../../core/tool.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Walls } from '../../servers/containment.ts';
import { causeIn } from '../../servers/guess/wants.ts';
import type { StartPlan } from '../../servers/host.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { Containment } from '../../system/sandbox/sandbox.ts';
import type { Runnable } from '../../toolchain/language.ts';
import { isObject } from '../../util/json.ts';
import { excerpt, listSome } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import { failedCallsOf } from '../smoke/failed-calls.ts';
import { evidenceOf } from '../smoke/findings.ts';
import { runSession, type Started, start, surroundingsOf } from '../smoke/session.ts';
import { labelOf, type Subject, subjectsOf } from '../smoke/subjects.ts';
import { judge, type Known, lastWordsOf, textOf } from '../smoke/verdict.ts';

/** A server that the tree's run has listed. */
export type TreeServer = PooledServer & { plan: StartPlan; listing: ServerListing };

export interface Difference {
  /** Reads on from "as users install it, ". */
  what: string;
  /** All that the server said about it. */
  said: string;
  detail?: string;
}

export class Trial {
  readonly #context: LiveContext;
  readonly #tree: TreeServer;
  /** The folder that holds the installed copy. */
  readonly #dir: string;

  constructor(context: LiveContext, tree: TreeServer, dir: string) {
    this.#context = context;
    this.#tree = tree;
    this.#dir = dir;
  }

  /** Whether the smoke stage's calls of the tree are there to compare with. */
  get #hasCalls(): boolean {
    return this.#context.earlier.calledInSandbox.includes(this.#tree.spec.id);
  }

  start(launch: Runnable, contained?: Containment): Started {
    const surroundings = surroundingsOf(this.#context, this.#tree);
    const toUser = (text: string) => surroundings.toUser(text).replaceAll(this.#dir, INSTALLED);
    return start({ ...this.#tree.plan, launch, contained }, { ...surroundings, toUser });
  }

  /** For the calls, with services as fresh as the tree's calls had. Undefined where none are to be made. */
  async walls(): Promise<Walls | undefined> {
    const { sandboxes, plugin, pool } = this.#context;
    const sandbox = this.#hasCalls ? (await sandboxes.wallsIfAny(plugin))?.sandbox : undefined;
    const walls = sandbox && (await pool.restarts.wallsForMadeUp(sandbox));
    return walls instanceof Fault ? undefined : walls;
  }

  /** Of a server that was started outside the sandbox where the tree's was, or else inside. */
  listingDifference(listed: ToolDefinition[]): Difference | undefined {
    const expected = this.#tree.listing.functions;
    const isKnownMissing = ({ name }: ToolDefinition) =>
      this.#inTree(`${this.#tree.spec.id}.${name}`)?.outcome === 'not-called' && this.#hasCalls;
    const gone = expected.filter((each) => !listed.some(({ name }) => name === each.name) && !isKnownMissing(each));
    const lost = expected.flatMap((each) => {
      const twin = listed.find(({ name }) => name === each.name);
      return twin
        ? argumentsOf(each)
            .filter((name) => !argumentsOf(twin).includes(name))
            .map((name) => `${each.name}(${name})`)
        : [];
    });
    const goneNames = gone.map(({ name }) => name);
    if (gone.length > 0) return { what: `it does not list ${listSome(goneNames, 5)}`, said: '' };
    return lost.length > 0 ? { what: `it lacks the arguments ${listSome(lost, 5)}`, said: '' } : undefined;
  }

  /** Makes the smoke stage's valid calls, and ends the server. */
  async callDifference(started: Started): Promise<Difference | undefined> {
    const subjects = subjectsOf(this.#tree.listing);
    for (const each of subjects) each.wasOffline = this.#inTree(each.name, each.kind)?.outcome === 'offline';
    await runSession(this.#context, started, subjects, true);
    const sources = new Sources(this.#context.plugin);
    const known: Known = {
      isInSources: (text) => sources.has(text),
      strangerText: () => undefined,
      isStillListed: () => true,
    };
    const worse = subjects.filter((subject) => this.#isWorse(subject, known, sources));
    const [first] = worse;
    const attempt = first?.attempts.at(-1);
    if (!first || !attempt) return undefined;
    const names = listSome(worse.map(labelOf), 5);
    return {
      what: `a call of ${names} fails, though it works from the repository`,
      said: `${textOf(attempt)}\n${lastWordsOf(attempt)}`,
      detail: evidenceOf(first, attempt, false),
    };
  }

  #isWorse(subject: Subject, known: Known, sources: Sources): boolean {
    const before = this.#inTree(subject.name, subject.kind)?.outcome;
    if (before === undefined || before === 'broken' || before === 'not-called') return false;
    if (judge(subject, known).outcome === 'broken') return true;
    const failedBefore = this.#context.earlier.failedCalls.some((call) => call.function === labelOf(subject));
    if (before !== 'answered' || failedBefore) return false;
    // Its working folder is another, so only what is not about the input or such a file counts.
    const failed = failedCallsOf(subject, known, this.#tree.spec, sources);
    return failed.some(
      ({ isEveryCall, isOrderly, text }) =>
        isEveryCall && (text.includes(INSTALLED) || (!isOrderly && !/ENOENT|No such file/.test(text))),
    );
  }

  #inTree(name: string, kind = 'tool'): SmokeReport | undefined {
    return this.#context.earlier.sections.smoke?.find((each) => each.kind === kind && each.name === name);
  }
}

/** Stands for the temporary folder in all that is shown. */
export const INSTALLED = '${INSTALLED}';

function argumentsOf({ inputSchema }: ToolDefinition): string[] {
  return isObject(inputSchema) && isObject(inputSchema.properties) ? Object.keys(inputSchema.properties) : [];
}

/** Lists and ends a server. */
export async function listOnce({ server, listed }: Started): Promise<ToolDefinition[] | Fault> {
  return listed.finally(() => server.stop());
}

export function failedStart({ message, detail }: Fault): Difference {
  const said = detail ?? '';
  const cause = causeIn(said) ?? `it ${message}`;
  return { what: `it does not start: ${excerpt(cause, 240)}`, said, detail };
}
