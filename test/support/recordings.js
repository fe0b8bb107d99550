// Builders of made-up recordings in each format's shape. A call is { name, input, id, result, error, subagent }.
import { stringify } from 'yaml';

export const TIME = '2026-01-02T03:04:05.000Z';

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

const numbered = (calls) => calls.map((call, i) => ({ id: `toolu_${i + 1}`, input: {}, ...call }));
const answered = ({ result, error }) => result !== undefined || error !== undefined;

/** Single records of Claude Code. `extra` goes on the record. */
export const claude = {
  user: (content, extra) => ({ type: 'user', timestamp: TIME, message: { role: 'user', content }, ...extra }),
  assistant: (id, content, usage = { input_tokens: 100, output_tokens: 10 }, extra = {}) => ({
    type: 'assistant',
    timestamp: TIME,
    message: { id, role: 'assistant', model: 'claude-test', content, usage },
    ...extra,
  }),
  call: ({ id, name, input = {} }, extra) =>
    claude.assistant(`msg_${id}`, [{ type: 'tool_use', id, name, input }], undefined, extra),
  result: ({ id, result, error }, extra) =>
    claude.user(
      [{ type: 'tool_result', tool_use_id: id, content: error ?? result, ...(error && { is_error: true }) }],
      extra,
    ),
  progress: (message, parentToolUseID = 'toolu_task') => ({
    type: 'progress',
    parentToolUseID,
    data: { type: 'agent_progress', agentId: 'a1b2c3d', message },
  }),
};

/** A prompt, then a turn of 100 + 10 tokens for each call. A subagent's calls are nested in progress records. */
export function claudeRecords(calls) {
  const records = numbered(calls).flatMap((call) =>
    [claude.call(call), ...(answered(call) ? [claude.result(call)] : [])].map((record) =>
      call.subagent ? claude.progress(record) : record,
    ),
  );
  return [claude.user('Do the task.'), ...records];
}

export const claudeSession = (calls) => jsonl(claudeRecords(calls));

export const cursorSession = (calls) =>
  jsonl([
    { role: 'user', message: { content: [{ type: 'text', text: 'Do the task.' }] } },
    ...calls.map(({ name, input = {} }) => ({
      role: 'assistant',
      message: { content: [{ type: 'tool_use', name, input }] },
    })),
  ]);

export const henhouseCalls = (calls) =>
  numbered(calls).map(({ id, name, input, subagent = false }) => ({ name, input, id, is_subagent: subagent }));

export const henhouseEnvelope = (calls, schema = 'henhouse.tools.v1') =>
  JSON.stringify({ schema, calls: henhouseCalls(calls) }, null, 2);

/** The output of `codex exec --json` for one turn, from its finished items. */
export const codexExec = (items) =>
  jsonl([
    { type: 'thread.started', thread_id: 'thread-1' },
    { type: 'turn.started' },
    ...items.flatMap((item, i) => [
      { type: 'item.started', item: { id: `item_${i}`, ...item, status: 'in_progress' } },
      { type: 'item.completed', item: { id: `item_${i}`, status: 'completed', ...item } },
    ]),
    { type: 'turn.completed', usage: { input_tokens: 100, cached_input_tokens: 40, output_tokens: 10 } },
  ]);

/** A Codex rollout, from payloads. Each is a `response_item`, unless it is given as [type, payload]. */
export const codexRollout = (payloads) =>
  jsonl(
    [['session_meta', { id: 'session-1' }], ['turn_context', { model: 'gpt-test' }], ...payloads]
      .map((entry) => (Array.isArray(entry) ? entry : ['response_item', entry]))
      .map(([type, payload]) => ({ timestamp: TIME, type, payload })),
  );

/** Kesoku's messages for a call and its result. As with Gemini, the call has no `tool_call_id`. */
export function kesokuMessages({ id, name, input = {}, result, error }) {
  const call = { tool_name: name, tool_arguments: input, tool_call_id: null };
  const answer = { tool_name: name, ...(error ? { tool_error: error } : { tool_result: result }) };
  const shared = { role: 'tool', content: 'A rendering.', status: 'responded' };
  return [
    { id, ...shared, type: 'tool_call', metadata: call },
    { id: `${id}_result`, ...shared, type: 'tool_result', metadata: answer, parent_id: id },
  ];
}

/** The files of a Kesoku session in `folder`: a turn of 100 + 10 tokens for each call, and one for the answer. */
export function kesokuTurnLogs(calls, folder = 'session') {
  const all = numbered(calls);
  const prompt = { id: 'prompt', role: 'user', type: 'text', content: 'Do the task.' };
  const log = (call, i) => ({
    metadata: { timestamp: Date.parse(TIME) / 1000, session_id: 's1', turn_index: i + 1, llm_provider: 'MockLLM' },
    history: [prompt, ...all.slice(0, i).flatMap(kesokuMessages)],
    tools: [],
    response: {
      content: call ? '' : 'Done.',
      tool_calls: call ? [{ name: call.name, arguments: call.input, tool_call_id: null }] : [],
      metrics: { prompt_tokens: 100, candidates_tokens: 10, cached_tokens: 0, total_tokens: 110 },
    },
  });
  return Object.fromEntries(
    [...all, undefined].map((call, i) => [`${folder}/llm-turn-${i + 1}.log.yaml`, stringify(log(call, i))]),
  );
}
