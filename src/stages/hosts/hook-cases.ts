// Runs the cases of `hook` evals through a real host, and holds its decision against the gate's own.
import { asFault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import type { CaseSetUp } from '../../plugin/eval.ts';
import { findCallFields } from '../../plugin/hooks/events.ts';
import { type JsonObject, objectOf } from '../../util/json.ts';
import type { LiveContext } from '../context.ts';
import type { Decision } from '../hooks/answers/answer.ts';
import { decide, openSession } from '../hooks/decide.ts';
import { eventFor, hostsFor } from '../hooks/events-for.ts';
import type { Driver } from './drivers/driver.ts';
import type { Machine } from './machine.ts';

/** A scripted call brings these about. */
const EVENTS = ['PreToolUse', 'PostToolUse', 'BeforeTool', 'AfterTool', 'preToolUse', 'postToolUse'];

export interface HookCases {
  problems: Problem[];
  /** The cases that the host could not be brought to decide. */
  untested: string[];
}

export async function runHookCases(context: LiveContext, machine: Machine, driver: Driver): Promise<HookCases> {
  const { plugin, progress } = context;
  const { name: host, title } = machine.program;
  const result: HookCases = { problems: [], untested: [] };
  const cases = plugin.evals.flatMap(({ name, definition }) => {
    if (definition?.target.kind !== 'hook' || !EVENTS.includes(definition.target.name)) return [];
    const event = definition.target.name;
    return definition.cases
      .map((one) => ({ one, event, label: `${name}/${one.name}`, given: objectOf(one.input) }))
      .filter(({ given }) => hostsFor(plugin, event, given).includes(host));
  });
  if (cases.length === 0) return result;

  const restore = machine.save();
  for (const { one, event, label, given } of cases) {
    progress.working(`${plugin.name}: case ${label} in ${title}`);
    // The host itself fills in every field but those of the call.
    const ofCall = Object.values(findCallFields(host, event));
    const isScriptable = Object.keys(given).every((field) => ofCall.includes(field));
    const ours = isScriptable ? await ownDecision(context, machine, event, given, one) : undefined;
    if (ours) await machine.setUpCase(one);
    // With nobody to ask, Gemini CLI waits for ever.
    const theirs =
      ours && !(host === 'gemini' && ours === 'ask') ? await hostDecision(machine, driver, event, given) : undefined;
    restore();
    // Only Claude Code shows that a hook allowed a call.
    const comparable = ours === 'allow' && host !== 'claude' ? 'none' : ours;
    if (!theirs) result.untested.push(label);
    else if (theirs !== comparable) {
      const message = `for case ${label}, ${title} decides ${theirs}, but the gate's own run decides ${ours}`;
      const fix = 'change the hook so that this version of the host accepts its answer';
      result.problems.push({ rule: 'host.disagrees', at: one.node.place, message, fix });
    }
  }
  return result;
}

/** With no network and none of the user's variables, as the host has it. */
async function ownDecision(
  context: LiveContext,
  machine: Machine,
  event: string,
  given: JsonObject,
  setUp: CaseSetUp,
): Promise<Decision | undefined> {
  try {
    const session = await openSession(context, machine.program.name, event, setUp, true);
    const { decision } = await decide(context.plugin, session, event, given).finally(() => session.remove());
    return decision;
  } catch (error) {
    asFault(error);
    return undefined;
  }
}

async function hostDecision(
  machine: Machine,
  driver: Driver,
  event: string,
  given: JsonObject,
): Promise<Decision | undefined> {
  const host = machine.program.name;
  const sample = eventFor({ host, project: machine.project, transcript: '' }, event, given);
  const { name, input } = findCallFields(host, event);
  machine.model.script(driver.callFor(String(sample[name]), objectOf(sample[input])));
  return driver.decision(await driver.session(machine), machine.model.requests, event);
}
