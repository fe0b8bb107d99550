// Holds today's servers and hooks against the base's.

import { type CallRecord, labelOf } from '../../calls/record.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import { excerpt, listSome } from '../../util/text.ts';
import type { BaseCommit, LiveContext } from '../context.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { reportBehaviour } from './behaviour.ts';
import { compareServer } from './compare-servers.ts';
import { type Comparison, joinComparisons, NOTHING } from './comparison.ts';
import type { BaseRun } from './explore.ts';
import { listIgnoredData } from './ignored-data.ts';
import { findRegressions } from './regressions.ts';
import type { Script } from './script.ts';
import { BaseSide } from './side.ts';

/** What is to be found out. */
export interface Questions {
  /** Today's failed calls that have no finding yet. */
  failed: CallRecord[];
  isOpen(call: CallRecord): boolean;
  comparesServers: boolean;
  comparesHooks: boolean;
}

/** A side, with what its own made-up calls gave. */
export interface Explored {
  side: BaseSide;
  ran: BaseRun;
}

export async function judge(
  context: LiveContext,
  base: BaseCommit,
  sandbox: Sandbox,
  questions: Questions,
  explored?: Explored,
): Promise<StageResult> {
  const ofHooks = questions.comparesHooks
    ? await (await import('./compare-hooks.ts')).compareHooks(context, base, sandbox)
    : NOTHING;
  const { compared, regressions } = explored
    ? await judgeServers(context, base, questions, explored)
    : { compared: NOTHING, regressions: {} };
  const { regressed, ...found }: Regressions = regressions;
  const broken = context.earlier.sections.smoke?.filter(({ outcome }) => outcome === 'broken').map(labelOf) ?? [];
  const judged = new Set([...broken, ...(regressed ?? [])]);
  const behaviour = await reportBehaviour(context, base, joinComparisons([compared, ofHooks]), judged);
  if (!explored) return behaviour;
  const { listings, trouble } = explored.ran;
  return combine(found, behaviour, findGap(explored.ran, questions.failed), { base: { listings, trouble, regressed } });
}

type Regressions = Awaited<ReturnType<typeof findRegressions>>;

/** Where something differs and git ignores some of the plugin's files, the base is run again with those. */
async function judgeServers(
  context: LiveContext,
  base: BaseCommit,
  questions: Questions,
  explored: Explored,
): Promise<Judged> {
  const first = await askSide(context, questions, explored);
  const differs = first.compared.sightings.length > 0 || Boolean(first.regressions.problems?.length);
  const lent = differs ? listIgnoredData(context.plugin) : [];
  if (lent.length === 0) return first;
  await explored.side.stop();
  const side = new BaseSide(context, base, lent);
  try {
    const ran = await side.explore(Promise.resolve(true));
    return ran.calls ? await askSide(context, questions, { side, ran }) : first;
  } finally {
    await side.stop();
  }
}

interface Judged {
  compared: Comparison;
  regressions: Regressions;
}

async function askSide(
  context: LiveContext,
  { failed, isOpen, comparesServers }: Questions,
  { side, ran }: Explored,
): Promise<Judged> {
  const regressions = failed.length > 0 ? await findRegressions(context, ran.calls ?? [], isOpen) : {};
  const isCalledToday = ({ server }: Script) => context.earlier.logs.some((log) => log.server === server);
  const comparisons: Comparison[] = [];
  for (const script of comparesServers ? (ran.scripts ?? []).filter(isCalledToday) : [])
    comparisons.push(await compareServer(context, side, script));
  return { compared: joinComparisons(comparisons), regressions };
}

function findGap({ late = [], trouble }: BaseRun, failed: CallRecord[]): StageResult {
  const unknown = late.filter((label) => failed.some(({ step }) => labelOf(step.subject) === label));
  if (unknown.length > 0)
    return skip('base', 'out-of-time', `at the base, ${listSome(unknown, 3)} did not answer in time`);
  return trouble === undefined ? {} : skip('base', 'server-down', `the base did not run: ${excerpt(trouble, 200)}`);
}
