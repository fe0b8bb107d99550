// The made-up session that every sample event belongs to.
import type { HostName } from '../../../core/hosts.ts';

export const SESSION = '00000000-0000-4000-8000-000000000001';
export const PROMPT = 'Tidy the notes in src.';
export const REPLY = 'The notes are tidy now.';
export const TIME = '2026-01-01T12:00:00.000Z';
export const MODELS: Record<HostName, string> = {
  claude: 'claude-sonnet-5',
  codex: 'gpt-5.5',
  gemini: 'gemini-2.5-flash',
  copilot: 'claude-sonnet-5',
  cursor: 'default',
};
export const CURSOR_VERSION = '3.13.0';

export interface Session {
  host: HostName;
  project: string;
  transcript: string;
}

/** One question and its answer, as the host logs them. */
export function transcriptOf({ host, project }: Session): string {
  const ofClaude = { sessionId: SESSION, cwd: project, isSidechain: false, timestamp: TIME };
  const usage = { input_tokens: 100, output_tokens: 10, cache_creation_input_tokens: 0, cache_read_input_tokens: 0 };
  const ofCodex = (role: string, type: string, text: string) => ({
    timestamp: TIME,
    type: 'response_item',
    payload: { type: 'message', role, content: [{ type, text }] },
  });
  const lines = {
    claude: [
      { type: 'user', uuid: 'u1', parentUuid: null, ...ofClaude, message: { role: 'user', content: PROMPT } },
      {
        type: 'assistant',
        uuid: 'u2',
        parentUuid: 'u1',
        ...ofClaude,
        message: { id: 'm1', role: 'assistant', model: MODELS.claude, content: [{ type: 'text', text: REPLY }], usage },
      },
    ],
    codex: [
      { timestamp: TIME, type: 'session_meta', payload: { id: SESSION, cwd: project } },
      ofCodex('user', 'input_text', PROMPT),
      ofCodex('assistant', 'output_text', REPLY),
    ],
    gemini: [
      { sessionId: SESSION, startTime: TIME },
      { id: 'u1', timestamp: TIME, type: 'user', content: [{ text: PROMPT }] },
      { id: 'u2', timestamp: TIME, type: 'gemini', content: REPLY },
    ],
    copilot: [
      { type: 'user.message', id: 'u1', timestamp: TIME, data: { content: PROMPT } },
      { type: 'assistant.message', id: 'u2', timestamp: TIME, data: { content: REPLY, toolRequests: [] } },
    ],
    cursor: [
      { role: 'user', message: { content: [{ type: 'text', text: PROMPT }] } },
      { role: 'assistant', message: { content: [{ type: 'text', text: REPLY }] } },
    ],
  };
  return lines[host].map((line) => `${JSON.stringify(line)}\n`).join('');
}
