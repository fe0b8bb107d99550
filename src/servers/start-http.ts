// Starts a server that nobody declared and that speaks HTTP. It always runs in the sandbox, where any port is free.
import { Fault } from '../core/fault.ts';
import { guessPath, servesOnlyHttp } from '../plugin/http-code.ts';
import { withGivenPort } from '../plugin/http-modes.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { ServerSpec } from '../plugin/server.ts';
import { Sources } from '../plugin/sources.ts';
import { adviseService } from './http-settings.ts';
import { Instance } from './instance.ts';
import { skipped } from './plan.ts';
import type { StartContext, StartOutcome } from './start.ts';
import type { StartPlan } from './start-plan.ts';

type Start = (plan: StartPlan, context: StartContext) => Promise<StartOutcome>;

export const isLikelyHttp = ({ servesHttp, isGuessed }: ServerSpec, plugin: Plugin): boolean =>
  Boolean(servesHttp || (isGuessed && servesOnlyHttp(new Sources(plugin).texts)));

/** `start` starts a plan as it is. Stdio goes first, unless the server's code has no sign of it. */
export async function startOnEitherTransport(
  plan: StartPlan,
  context: StartContext,
  start: Start,
): Promise<StartOutcome> {
  const { spec, plugin } = context;
  const { launch } = plan;
  if (launch.kind === 'remote' || plan.isAdapted || !(spec.isGuessed || spec.servesHttp)) return start(plan, context);
  const startOnHttp = async () => {
    const walls = context.walls?.isMadeUp ? context.walls : await context.wallsForGuesses();
    const path = spec.httpPath ?? guessPath(new Sources(plugin).texts);
    const http = { transport: 'http', path, headers: {} } as const;
    return walls && start({ ...plan, launch: withGivenPort(launch), http }, { ...context, walls });
  };

  const isHttpFirst = isLikelyHttp(spec, plugin);
  const early = isHttpFirst ? await startOnHttp() : undefined;
  if (early && (isListed(early) || spec.servesHttp)) return early;
  if (spec.servesHttp) return leaveOut(plan, context);
  const onStdio = await start(plan, context);
  const isSilent = onStdio.listed instanceof Fault && onStdio.listed.rule === 'server.timeout';
  const listens = !isListed(onStdio) && (onStdio.failure?.isListening || (isHttpFirst && isSilent));
  const onHttp = listens ? (early ?? (await startOnHttp())) : undefined;
  await (onHttp ? onStdio : early)?.instance.stop();
  return onHttp ?? onStdio;
}

const isListed = ({ listed }: StartOutcome): boolean => !(listed instanceof Fault);

function leaveOut(plan: StartPlan, { spec, plugin }: StartContext): StartOutcome {
  const fix = adviseService(spec, plugin);
  const listed = skipped('it speaks HTTP, and there is no sandbox to start it in', fix);
  return { instance: new Instance(plan), plan, listed, ms: 0, mayShowHelp: false, accept() {} };
}
