// Finds what a server does worse as its users have it than it does from the tree.
import { checks } from '../../calls/checks.generated.ts';
import { findWorse, hasFailed, isOrderly } from '../../calls/compare.ts';
import { withScheduler } from '../../calls/open.ts';
import { type CallLog, type CallRecord, hasSucceeded, labelOf, triedNetwork } from '../../calls/record.ts';
import { describeCall } from '../../calls/reproduce.ts';
import { Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import type { ServerListing, ToolDefinition } from '../../core/tool.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Walls } from '../../servers/containment.ts';
import { type ParsedError, parseError } from '../../servers/errors/parse.ts';
import { readStartFailure, type StartFailure } from '../../servers/errors/start-failure.ts';
import { Instance } from '../../servers/instance.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { StartPlan } from '../../servers/start-plan.ts';
import { isObject } from '../../util/json.ts';
import { excerpt, listSome } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import { openWalls } from '../made-up.ts';

/** Stands for the temporary folder in all that is shown. */
export const INSTALLED = '${INSTALLED}';
/** A missing module shows at once, and a client that retries with no network shows nothing however long it takes. */
const OFFLINE_ALLOWANCE_MS = 5000;

/** A server that the tree's run has listed. */
export type TreeServer = PooledServer & { plan: StartPlan; listing: ServerListing };

export interface Difference extends Pick<Problem, 'detail' | 'severity'> {
  rule: 'package.start' | 'package.differs';
  /** Reads on from the server's name, or with `isOfCall` is a sentence of its own. */
  what: string;
  isOfCall?: boolean;
  error: ParsedError;
  /** For a server that did not start. */
  failure?: StartFailure & { fault: Fault };
}

export type Start = Pick<StartPlan, 'launch' | 'contained'>;

/** Of the copy in `dir`. */
export function makeInstance(tree: TreeServer, dir: string, start: Start, hasUser: boolean): Instance {
  const plan = { ...tree.plan, ...start, hasUser, lines: undefined, folders: { INSTALLED: dir } };
  return new Instance(plan, {}, tree.instance?.era);
}

/** The installed copy of one server. `dir` holds it. */
export class Trial {
  readonly #context: LiveContext;
  readonly #tree: TreeServer;
  readonly #dir: string;
  /** The smoke stage's calls of the tree, where it made any. */
  readonly #log: CallLog | undefined;

  constructor(context: LiveContext, tree: TreeServer, dir: string) {
    this.#context = context;
    this.#tree = tree;
    this.#dir = dir;
    this.#log = context.earlier.logs.find(({ server }) => server === tree.spec.id);
  }

  /** For the calls, with services as fresh as the tree's calls had. Undefined where none are to be made. */
  async openWalls(): Promise<Walls | undefined> {
    const walls = this.#log && (await openWalls(this.#context));
    return walls instanceof Fault ? undefined : walls;
  }

  /** Starts it, lists it and ends it. With `withCalls` it also gets the tree's valid calls. */
  compare(start: Start, withCalls: boolean): Promise<Difference | undefined> {
    const hasUser = Boolean(this.#log && start.contained);
    return this.compareInstance(makeInstance(this.#tree, this.#dir, start, hasUser), withCalls);
  }

  /** The same for one that may be running already. */
  async compareInstance(instance: Instance, withCalls: boolean): Promise<Difference | undefined> {
    try {
      const listed = await instance.listTools();
      if (listed instanceof Fault) return this.#explainStart(listed, instance);
      const what = this.#compareListing(listed);
      if (what) return { rule: 'package.differs', what, error: parseError('') };
      return withCalls && this.#log ? await this.#compareCalls(instance, this.#log) : undefined;
    } finally {
      await instance.kill();
    }
  }

  #explainStart(fault: Fault, instance: Instance): Difference {
    const failure = readStartFailure(fault.detail ?? '', new Sources(this.#context.plugin), instance);
    const what = `does not start: ${excerpt(failure.error.headline ?? `it ${fault.message}`, 240)}`;
    return { rule: 'package.start', what, error: failure.error, detail: fault.detail, failure: { ...failure, fault } };
  }

  #compareListing(listed: ToolDefinition[]): string | undefined {
    const expected = this.#tree.listing.functions;
    const findTwin = ({ name }: ToolDefinition) => listed.find((each) => each.name === name);
    // The tree's own server may list fewer in the sandbox.
    const wasLeftOut = ({ name }: ToolDefinition) =>
      this.#log?.subjects.some((each) => each.definition.name === name && each.whyNot);
    const gone = expected.filter((each) => !findTwin(each) && !wasLeftOut(each)).map(({ name }) => name);
    if (gone.length > 0) return `does not list ${listSome(gone, 5)}`;
    const lost = expected.flatMap((each) => {
      const kept = listArguments(findTwin(each) ?? each);
      return listArguments(each).flatMap((name) => (kept.includes(name) ? [] : `${each.name}(${name})`));
    });
    return lost.length > 0 ? `lacks the arguments ${listSome(lost, 5)}` : undefined;
  }

  async #compareCalls(instance: Instance, before: CallLog): Promise<Difference | undefined> {
    const played = before.calls.filter(({ step, result }) => step.valid && !step.api && result.status !== 'timed-out');
    const after = await withScheduler(this.#context, instance, this.#tree.listing, async (scheduler) => {
      await scheduler.play(played.filter((call) => !triedNetwork(call)));
      scheduler.hurry(OFFLINE_ALLOWANCE_MS);
      await scheduler.play(played.filter(triedNetwork));
      return scheduler.settle();
    });
    if (after instanceof Fault) return undefined;

    const broken = checks.flatMap((check) => check(after)).flatMap(({ call, isBroken }) => (isBroken && call) || []);
    const failedBefore = new Set(before.calls.filter(hasFailed).map(({ step }) => labelOf(step.subject)));
    const refused = findWorse(before.calls, after.calls)
      .filter(
        (each) => each.isEveryCall && hasSucceeded(each.before) && !failedBefore.has(labelOf(each.call.step.subject)),
      )
      .map(({ call }) => call);
    const wasBroken = ({ step: { subject } }: CallRecord) =>
      this.#context.earlier.sections.smoke?.some(
        (each) => labelOf(each) === labelOf(subject) && each.outcome === 'broken',
      );
    const worse = [...broken, ...refused].filter((call) => !wasBroken(call));
    // It may only ask for a key that the tree has in a .env file.
    const sure = worse.filter((call) => !isOrderly(call) || call.result.text.includes(INSTALLED));
    const shown = sure.length > 0 ? sure : worse;
    const [first] = shown;
    if (!first) return undefined;
    const names = listSome([...new Set(shown.map(({ step }) => labelOf(step.subject)))], 5);
    return {
      rule: 'package.differs',
      severity: sure.length > 0 ? undefined : 'warning',
      isOfCall: true,
      what: `a call of ${names} fails, though it works from the repository`,
      error: parseError(
        `${first.observed.stderr ?? ''}\n${first.result.status === 'refused' ? first.result.text : ''}`,
      ),
      detail: describeCall(first),
    };
  }
}

function listArguments({ inputSchema }: ToolDefinition): string[] {
  return isObject(inputSchema) && isObject(inputSchema.properties) ? Object.keys(inputSchema.properties) : [];
}

/** Why a start that failed shows nothing of the package, if it does not. The tree may have a .env file, or a download. */
export function excuseStart({ failure }: Difference): string | undefined {
  if (failure?.fault.rule === 'server.timeout') return `it ${failure.fault.message} there`;
  if (!failure || failure.isBrokenCode) return undefined;
  if (failure.variables.length > 0) return `it asks for ${failure.variables.join(', ')} there`;
  return failure.needsNetwork ? 'it needs the network to start there' : undefined;
}
