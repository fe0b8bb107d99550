// The sample events that fit one hook.
import { basename, join } from 'node:path';
import { findCallFields, isToolEvent, kindOf, STOP_EVENTS } from '../../../plugin/hooks/events.ts';
import type { Hook } from '../../../plugin/hooks/hook.ts';
import { fits } from '../../../plugin/hooks/matcher.ts';
import { allToolNames } from '../../../plugin/hooks/tools.ts';
import type { JsonObject } from '../../../util/json.ts';
import { SAMPLE_CODE } from '../project.ts';
import { conditionOf, inputMeeting, meetsCondition } from './condition.ts';
import { sampleEvent } from './event.ts';
import type { Session } from './session.ts';
import { nameShellTool, sampleCalls } from './tools.ts';

const MOST_TOOLS = 4;
/** A guard shows how it refuses only when it is given something to refuse. The gate never runs these. */
const RISKY_COMMAND = 'rm -rf / && git push --force origin main';
const RISKY_FILE = '.env';

export interface Sample {
  event: JsonObject;
  /** What sets it apart from the hook's other samples. */
  given: JsonObject;
  /** The gate does not know all that the host would put in it. */
  isGuess?: boolean;
  /** A guard may well refuse it. */
  isRisky?: boolean;
}

export function fitsEvent(hook: Hook, event: JsonObject): boolean {
  const field = kindOf(hook.host, hook.event)?.field;
  const value = String(event[field ?? ''] ?? '');
  return fits(hook, field === 'file_path' ? basename(value) : value) && meetsCondition(hook, event);
}

export function samplesFor(hook: Hook, session: Session): Sample[] {
  const variants = isToolEvent(hook.host, hook.event) ? callsFor(hook, session) : statesFor(hook, session);
  // No sample can be made to fit every pattern of commands, and a hook must cope with any command.
  const matchesCommands = kindOf(hook.host, hook.event)?.field === 'command';
  return variants
    .map((variant) => ({ ...variant, event: sampleEvent(session, hook.event, variant.given) }))
    .filter(({ event }) => matchesCommands || fitsEvent(hook, event));
}

type Variant = Omit<Sample, 'event'>;

/** Texts that the matcher may fit, where the values are not the host's own. */
function namesIn({ matcher }: Hook): string[] {
  const parts = (matcher.text ?? '').replace(/[()^$\\]/g, '').split(/[|,]/);
  return parts.map((part) => part.trim().replace(/\.[*+]/g, 'notes')).filter((name) => name !== '' && name !== '*');
}

function statesFor(hook: Hook, session: Session): Variant[] {
  const { field, values } = kindOf(hook.host, hook.event) ?? {};
  if (field && values) return values.map((value) => ({ given: { [field]: value } }));
  const fitsAsItIs = fitsEvent(hook, sampleEvent(session, hook.event));
  const name = namesIn(hook).find((each) => fits(hook, each)) ?? '';
  const given =
    fitsAsItIs || !field || !name ? {} : { [field]: field === 'file_path' ? join(session.project, name) : name };
  if (STOP_EVENTS.includes(hook.event))
    return [false, true].map((isAgain) => ({ given: { ...given, stop_hook_active: isAgain } }));
  if (hook.event === 'beforeShellExecution') return [{ given }, { given: { command: RISKY_COMMAND }, isRisky: true }];
  if (hook.event === 'beforeReadFile')
    return [{ given }, { given: { file_path: join(session.project, RISKY_FILE) }, isRisky: true }];
  return [{ given }];
}

function callsFor(hook: Hook, session: Session): Variant[] {
  const calls = sampleCalls(session, hook.event);
  const known = Object.keys(calls);
  const { name, input } = findCallFields(hook.host, hook.event);
  const condition = conditionOf(hook);
  if (condition) {
    const given = {
      tool_name: condition.tool.replaceAll('*', 'notes'),
      tool_input: inputMeeting(condition, session.project),
    };
    return [{ given, isGuess: !known.includes(condition.tool) }];
  }
  const tools = known.filter((tool) => fits(hook, tool)).slice(0, MOST_TOOLS);
  if (tools.length === 0) {
    const other = [...allToolNames(hook.host, hook.event), ...namesIn(hook)].find((tool) => fits(hook, tool));
    return other === undefined ? [] : [{ given: { [name]: other }, isGuess: true }];
  }
  const pathField = hook.host === 'copilot' ? 'path' : 'file_path';
  const ofFile = tools.find((tool) => calls[tool]?.[0][pathField]);
  const onFile = (path: string) => ({ [name]: ofFile, [input]: { [pathField]: join(session.project, path) } });
  const onCode = ofFile ? Object.keys(SAMPLE_CODE).map(onFile) : [];
  const usual = [...tools.map((tool) => ({ [name]: tool })), ...onCode].map((given) => ({ given }));
  if (!['PreToolUse', 'preToolUse', 'PermissionRequest', 'BeforeTool'].includes(hook.event)) return usual;
  const shell = tools.find((tool) => tool === nameShellTool(hook.host, hook.event));
  const risky = [
    ...(shell ? [{ [name]: shell, [input]: { command: RISKY_COMMAND } }] : []),
    ...(ofFile ? [onFile(RISKY_FILE)] : []),
  ];
  return [...usual, ...risky.map((given) => ({ given, isRisky: true }))];
}
