// All that is asked of one server inside the sandbox.
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../core/fault.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import type { Walls } from '../../servers/containment.ts';
import type { StartPlan } from '../../servers/host.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { PluginRun, StartingRun } from '../context.ts';
import type { Caller } from './caller.ts';
import { ContainedServer, type Surroundings } from './process.ts';
import { callsOf, type Subject } from './subjects.ts';

export const UNKNOWN_TOOL = 'plugin_gate_no_such_tool';
/** For all the calls of one server. */
export const ALLOWANCE_MS = 40_000;
/** A missing module shows at once, and a client that retries with no network shows nothing however long it takes. */
const OFFLINE_ALLOWANCE_MS = 5000;
const LONGEST_GUESS_MS = 1000;
const SHORTEST_START_LIMIT_MS = 10_000;

export interface Session {
  /** Why it did not start in the sandbox, or did not start again. */
  down?: Fault;
  ranOutOfTime?: boolean;
  /** The call of a tool that it does not have. */
  stranger?: Subject;
  unexplained?: Caller['unexplained'];
  /** The capabilities that it has and does not declare. */
  undeclared?: string[];
  /** Its tools after the valid calls, which may have turned some off. */
  stillListed?: string[];
}

type LocalServer = PooledServer & Required<Pick<PooledServer, 'planWithin'>>;

export const isLocal = (server: PooledServer): server is LocalServer => server.planWithin !== undefined;

export interface Started {
  server: ContainedServer;
  /** Its tools, or why it did not list them. */
  listed: Promise<ToolDefinition[] | Fault>;
}

export async function startContained(run: StartingRun, pooled: LocalServer, walls: Walls): Promise<Started> {
  return start(await pooled.planWithin(walls), surroundingsOf(run, pooled));
}

export function surroundingsOf({ pool: { services, translator } }: StartingRun, server: PooledServer): Surroundings {
  return {
    moved: (input) => translator.input(server, input),
    toUser: translator.text,
    unanswered: () => services.upstreams.unanswered,
  };
}

export function start(plan: StartPlan, surroundings: Surroundings): Started {
  const server = new ContainedServer(plan, surroundings);
  // Its greeting has a limit of its own, and this is for that and the list together.
  const limit = 2 * Math.max(plan.timeout, plan.startLimit ?? SHORTEST_START_LIMIT_MS);
  const late = new Fault('server.timeout', 'did not list its tools', '');
  return { server, listed: Promise.race([server.list(), delay(limit, late, { ref: false })]) };
}

/** Adds their attempts to the subjects, and ends the server. With `validOnly`, it is only asked what works. */
export async function runSession(
  run: PluginRun,
  started: Started,
  subjects: Subject[],
  validOnly = false,
): Promise<Session> {
  const { plugin, progress } = run;
  const { callTimeout } = plugin.settings;
  const { server } = started;
  try {
    const { Caller } = await import('./caller.ts');
    const calls = await callsOf(subjects, plugin);
    const listed = await started.listed;
    if (listed instanceof Fault) return { down: listed };
    for (const subject of subjects) {
      if (subject.kind === 'tool' && !listed.some(({ name }) => name === subject.definition.name))
        subject.whyNot = 'it is not listed in the sandbox';
    }

    const caller = new Caller(server, callTimeout, ALLOWANCE_MS);
    const callEach = (round: typeof calls.first) =>
      caller.callEach(
        round.filter(({ subject }) => subject.whyNot === undefined),
        ({ subject }) => progress.working(`${plugin.name}: calling ${subject.name}`),
      );
    const valid = [...calls.first, ...calls.more];
    await callEach(valid.filter(({ subject }) => !subject.wasOffline));
    const offline = valid.filter(({ subject }) => subject.wasOffline);
    if (offline.length > 0) {
      caller.hurry(OFFLINE_ALLOWANCE_MS);
      await callEach(offline);
    }
    const session: Session = {};
    if (!validOnly) {
      session.stillListed = await caller.list();
      const definition = { name: UNKNOWN_TOOL };
      session.stranger = { kind: 'tool', name: UNKNOWN_TOOL, definition, attempts: [] };
      await callEach([...calls.invalid, { subject: session.stranger, input: {}, isValid: false }]);
      if (caller.hasTime) session.undeclared = await server.undeclared(LONGEST_GUESS_MS);
    }
    return { ...session, down: caller.down, ranOutOfTime: caller.ranOutOfTime, unexplained: caller.unexplained };
  } finally {
    await server.stop();
  }
}
