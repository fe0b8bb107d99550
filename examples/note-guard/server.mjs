// An MCP server with no dependencies, since Codex and Gemini CLI install none.
import { createInterface } from 'node:readline';

const TOOL = {
  name: 'count_words',
  description: 'Counts the words of a note.',
  inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
  annotations: { readOnlyHint: true, openWorldHint: false },
};

const answer = (text, isError = false) => ({ content: [{ type: 'text', text }], isError });

const METHODS = {
  initialize: () => ({
    protocolVersion: '2025-06-18',
    capabilities: { tools: {} },
    serverInfo: { name: 'notes', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools: [TOOL] }),
  'tools/call'({ name, arguments: input }) {
    if (name !== TOOL.name) return answer(`There is no tool ${name}.`, true);
    if (typeof input?.text !== 'string') return answer('Give the note as text.', true);
    return answer(String(input.text.match(/\S+/g)?.length ?? 0));
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const reply = Object.hasOwn(METHODS, method)
    ? { result: METHODS[method](params) }
    : { error: { code: -32601, message: `There is no method ${method}.` } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}
