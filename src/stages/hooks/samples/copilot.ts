// The fields of Copilot CLI's events, as version 1.0.102 sends them.
import { isCamelCase } from '../../../plugin/hooks/events.ts';
import type { JsonObject } from '../../../util/json.ts';
import { PROMPT, REPLY, SESSION, type Session, TIME } from './session.ts';
import { COMMAND } from './tools.ts';

/** The events whose two names differ in more than the first letter. */
const OWN_NAMES: Record<string, string> = { Stop: 'agentStop', UserPromptSubmit: 'userPromptSubmitted' };
/** These have the same fields under both of their names. */
const NEVER_RENAMED = ['permissionRequest', 'notification', 'subagentStart'];

/** All but the tool call. */
export function makeCopilotFields({ project, transcript }: Session, event: string): JsonObject {
  const name = OWN_NAMES[event] ?? event.replace(/^./, (first) => first.toLowerCase());
  const fields = { sessionId: SESSION, timestamp: Date.parse(TIME), cwd: project, ...listFields(transcript)[name] };
  if (isCamelCase(event) || NEVER_RENAMED.includes(name)) return fields;
  const renamed = Object.entries(fields).map(([key, value]) => [toSnakeCase(key), value]);
  return { hook_event_name: event, ...Object.fromEntries(renamed), timestamp: TIME };
}

function toSnakeCase(key: string): string {
  if (key === 'response') return 'last_assistant_message';
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

function listFields(transcriptPath: string): Record<string, JsonObject> {
  const agent = {
    transcriptPath,
    agentId: 'a1',
    agentType: 'explore',
    agentName: 'explore',
    agentDisplayName: 'Explore',
  };
  const stop = { transcriptPath, stopReason: 'end_turn', stop_hook_active: false };
  return {
    sessionStart: { source: 'new', initialPrompt: PROMPT },
    userPromptSubmitted: { prompt: PROMPT },
    userPromptTransformed: { prompt: PROMPT, transformedPrompt: PROMPT },
    permissionRequest: {
      hookName: 'permissionRequest',
      toolName: 'bash',
      toolInput: { command: COMMAND },
      permissionSuggestions: [],
    },
    preMcpToolCall: { toolCallId: 'call_1', serverName: 'notes', toolName: 'search', arguments: {} },
    postToolUseFailure: { error: 'Exit code 1' },
    notification: { hook_event_name: 'Notification', message: 'Waiting for you', title: 'Notes' },
    subagentStart: { ...agent, agentDescription: PROMPT },
    subagentStop: { ...agent, ...stop, response: REPLY },
    preCompact: { transcriptPath, customInstructions: '' },
    errorOccurred: { error: { name: 'Error', message: 'No answer' }, errorContext: 'model_call', recoverable: true },
    agentStop: stop,
    sessionEnd: { reason: 'complete' },
  };
}
