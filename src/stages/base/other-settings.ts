// The optional variables and flags that a plugin documents. Code behind them runs in no other call.
import { isDeepStrictEqual } from 'node:util';
import type { Step } from '../../calls/record.ts';
import { Fault } from '../../core/fault.ts';
import { exampleVariables, readReadme } from '../../plugin/documented.ts';
import { Sources } from '../../plugin/sources.ts';
import { placeholderFor } from '../../servers/guess/placeholders.ts';
import { Instance } from '../../servers/instance.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { StartPlan } from '../../servers/start-plan.ts';
import type { Environment } from '../../system/environment.ts';
import { namesSecret } from '../../system/placeholders.ts';
import type { StartingRun } from '../context.ts';
import { containForMadeUp } from '../made-up.ts';
import { teachSteps } from '../teach-stand-in.ts';

/** A user's machine has a screen, and a local time that is not UTC. No display is reachable from the sandbox. */
const DESKTOP = { TZ: 'Asia/Kolkata', DISPLAY: ':0' };
const MOST = 30;
const START_MS = 10_000;
const VARIABLE = /\b[A-Z][A-Z\d]{0,40}(?:_[A-Z\d]{1,40}){1,8}\b/g;
const SWITCH = /(^|_)(ENABLED?|DISABLED?|READ_?ONLY|USE|ALLOW|NO|SKIP|STRICT|VERIFY)(_|$)/;
/** These would keep it from speaking stdio, or belong to its runtime. */
const LEFT_ALONE =
  /^(NODE|NPM|PYTHON|UV|LD|XDG|PLUGIN|CLAUDE|GITHUB_(ACTIONS|ENV))_|(^|_|-)(TRANSPORT|PORT|HTTP|HTTPS|SSE|PROXY|CERT|CA|SSL|TLS|OAUTH|STDIO|HELP|VERSION|LOG|DEBUG|VERBOSE)(_|-|$)/i;

export interface OtherSettings {
  env: Environment;
  flags: string[];
}

export function addSettings(plan: StartPlan, { env, flags }: OtherSettings): StartPlan {
  const { launch } = plan;
  return launch.kind === 'remote'
    ? plan
    : { ...plan, launch: { ...launch, args: [...launch.args, ...flags], env: { ...launch.env, ...env } } };
}

/** As many as the server still starts with. */
export async function chooseOtherSettings(run: StartingRun, server: PooledServer): Promise<OtherSettings> {
  const { env, flags } = findDocumented(run, server);
  const withVariables = { env: { ...DESKTOP, ...env }, flags: [] };
  if (flags.length > 0 && (await startsWith(run, server, { ...withVariables, flags })))
    return { ...withVariables, flags };
  if (Object.keys(env).length > 0 && (await startsWith(run, server, withVariables))) return withVariables;
  return { env: DESKTOP, flags: [] };
}

/** Code behind a setting may ask its API for other things. */
export async function teachWithSettings(
  run: StartingRun,
  server: PooledServer,
  settings: OtherSettings,
  steps: Step[],
): Promise<void> {
  const { plan, listing } = server;
  const hasOwn = settings.flags.length > 0 || !isDeepStrictEqual(settings.env, DESKTOP);
  const instance = hasOwn && plan?.standIn && (await containWith(run, server, settings));
  if (instance && listing) await teachSteps(run, instance, listing, steps);
}

async function startsWith(run: StartingRun, server: PooledServer, settings: OtherSettings): Promise<boolean> {
  const instance = await containWith(run, server, settings);
  const tools = await instance?.listTools(START_MS);
  await instance?.kill();
  return Array.isArray(tools);
}

async function containWith(
  run: StartingRun,
  server: PooledServer,
  settings: OtherSettings,
): Promise<Instance | undefined> {
  const usual = await containForMadeUp(run, server);
  return usual instanceof Fault ? undefined : new Instance(addSettings(usual.plan, settings), {}, usual.era);
}

/** Those that the code names too, and that the server does not have yet. */
function findDocumented({ plugin }: StartingRun, { plan }: PooledServer): OtherSettings {
  if (!plan || plan.launch.kind === 'remote' || plan.isAdapted) return { env: {}, flags: [] };
  const { launch, variables, missing } = plan;
  const readme = readReadme(plugin);
  const examples = exampleVariables(plugin.dir);
  const sources = new Sources(plugin);
  const given = [...Object.keys({ ...variables, ...launch.env }), ...missing, ...launch.args];
  const choose = (names: string[]) =>
    [...new Set(names)]
      .filter((name) => !given.includes(name) && !LEFT_ALONE.test(name) && sources.has(name))
      .slice(0, MOST);
  const names = choose([...Object.keys(examples), ...(readme.match(VARIABLE) ?? [])]);
  const env = names.map((name) => [name, chooseValue(name, examples[name] || findExample(name, readme))]);
  // One that stands alone in the README takes no value.
  return { env: Object.fromEntries(env), flags: choose(readme.match(/(?<=`)--[a-z][a-z\d-]{1,40}(?=`)/g) ?? []) };
}

const findExample = (name: string, readme: string): string =>
  new RegExp(`\\b${name}(?:=|"\\s{0,3}:\\s{0,3})["']?([^"'\`\\s]{1,200})`).exec(readme)?.[1] ?? '';

function chooseValue(name: string, example: string): string {
  if (/^(true|false)$/i.test(example) || (example === '' && SWITCH.test(name))) return 'true';
  return placeholderFor(name, namesSecret(name) ? '' : example);
}
