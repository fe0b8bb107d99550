// Makes the one call of `call`, and notes all that it did.
import { setTimeout as delay } from 'node:timers/promises';
import { findWantedKeys } from '../../calls/keys.ts';
import { makeRecord } from '../../calls/make-record.ts';
import { type CallRecord, type Step, type Subject, triedNetwork } from '../../calls/record.ts';
import { Fault } from '../../core/fault.ts';
import type { ServerListing } from '../../core/tool.ts';
import { readReadme } from '../../plugin/documented.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Exchange } from '../../servers/exchange.ts';
import { type HomeChanges, HomeWatch } from '../../servers/home-watch.ts';
import type { Instance } from '../../servers/instance.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { StartingRun } from '../../stages/context.ts';
import { CaseHttp } from '../../stages/evals/http.ts';
import { containForMadeUp } from '../../stages/made-up.ts';
import { CannotRun } from '../../util/errors.ts';

const WATCH_MS = 25;
/** A server may name its missing keys one at a time, and only then ask its API. */
const MOST_STARTS = 5;

export interface Calling {
  run: StartingRun;
  server: PooledServer;
  subject: Subject;
  step: Step;
  /** Its requests go to the real API. */
  isReal: boolean;
  /** EVAL/CASE of the recordings that it would be saved in. */
  fileName: string;
}

export interface Called {
  record: CallRecord;
  exchange: Exchange;
  http: CaseHttp;
  changes?: HomeChanges;
  /** The variables that it asked for, and got placeholders for. */
  keys: string[];
}

/** The listing with only this subject, so that nothing else is prepared or called. */
export function narrowListing({ name: server, offers }: ServerListing, { kind, definition }: Subject): ServerListing {
  const isIt = ({ name }: { name: string }) => kind !== 'tool' && name === definition.name;
  const own = offers && {
    prompts: offers.prompts.filter(isIt),
    resources: offers.resources.filter(isIt),
    resourceTemplates: offers.resourceTemplates.filter(isIt),
  };
  return { name: server, functions: kind === 'tool' ? [definition] : [], offers: own };
}

/** The process that was listed gets the call. Only one that turns out to need a key or an API is started again. */
export async function send(calling: Calling): Promise<Called> {
  const { run, server, step, isReal } = calling;
  const { plan, listing } = server;
  let instance = server.instance;
  if (!instance || !plan || !listing) throw new Error(`server ${server.spec.id} is not running`);
  if (isReal || !instance.plan.contained || plan.launch.kind === 'remote') return sendOnce(calling, instance, false);

  const keys: string[] = [];
  let isTaught = false;
  for (let start = 1; ; start++) {
    const called = await sendOnce(calling, instance, !isTaught);
    const { record } = called;
    const needsApi: boolean = !isTaught && (triedNetwork(record) || hasInventedAnswers(record));
    const wanted = needsApi
      ? undefined
      : findWantedKeys(record, instance.plan, new Sources(run.plugin), readReadme(run.plugin));
    if ((!needsApi && !wanted) || start === MOST_STARTS) return { ...called, keys };

    await instance.kill();
    isTaught = needsApi;
    if (wanted) {
      keys.push(...Object.keys(wanted));
      plan.launch = { ...plan.launch, env: { ...plan.launch.env, ...wanted } };
    } else {
      const { teachStandIn } = await import('../../stages/teach-stand-in.ts');
      await teachStandIn(run, server, narrowListing(listing, calling.subject), {
        name: 'call',
        run: (_, call) => call({ ...step, api: undefined }),
      });
    }
    const next = await containForMadeUp(run, server);
    if (next instanceof Fault) throw new CannotRun(`In the sandbox, ${next.message}.`);
    run.pool.stopAlso(() => next.kill());
    instance = next;
  }
}

const hasInventedAnswers = ({ observed }: CallRecord): boolean =>
  observed.requests?.some(({ isInvented }) => isInvented) ?? false;

/** With `stopsAtNetwork`, a call is not left to try again and again where it has no network. */
async function sendOnce(calling: Calling, instance: Instance, stopsAtNetwork: boolean): Promise<Called> {
  const { run, subject, step, isReal, fileName } = calling;
  const { translator, contained } = instance.plan;
  const http = new CaseHttp(run.pool, { name: fileName, missed: [], mode: isReal ? 'record' : 'make-up' });
  await instance.start().catch(() => {});
  const watch = contained && new HomeWatch(instance.home);
  // The sample files that the input names are not the call's doing.
  translator.toServer(step.input, instance.home);
  watch?.takeChanges();

  const before = instance.countTraffic().connections;
  const stopIfOnline = () => instance.countTraffic().connections !== before && instance.crash();
  const timer = stopsAtNetwork ? setInterval(stopIfOnline, WATCH_MS) : undefined;
  const api = isReal ? 'recorded' : (step.api ?? 'invented');
  const request = { kind: subject.kind, definition: subject.definition, input: step.input };
  const exchange = await http.during(() => instance.send(request, { api })).finally(() => clearInterval(timer));
  const ending =
    exchange.reply instanceof Fault || (!exchange.requests?.length && !step.api)
      ? undefined
      : await findLateCrash(instance);
  const record = makeRecord({ ...exchange, reply: ending ?? exchange.reply }, step, 'call', new Sources(run.plugin));
  return { record, exchange, http, changes: watch?.takeChanges(), keys: [] };
}

/** An error that nothing catches may end a server just after its answer. */
async function findLateCrash(instance: Instance): Promise<Fault | undefined> {
  await delay(WATCH_MS);
  const listed = await instance.listTools();
  return listed instanceof Fault && listed.rule === 'server.crash' ? listed : undefined;
}
