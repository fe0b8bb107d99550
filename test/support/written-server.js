import { project } from './project.js';

export const TEXT = { type: 'string' };
export const READS = { readOnlyHint: true, openWorldHint: false };

/** An input schema whose `required` arguments, and `optional` ones, are texts unless a schema is given. */
export function takes(required = {}, optional = {}) {
  return { type: 'object', properties: { ...required, ...optional }, required: Object.keys(required) };
}

/**
 * The source of an MCP server with no dependencies. Each tool is a function's body on a line of its own, from line 5 on, or
 * `{ code, ...definition }`. A body sees `args`; a text that it returns is the answer, and what it throws is an `isError`.
 * `methods` has bodies for other methods, which see `params`. `hello` is laid over the answer to initialize.
 */
export function serverSource(tools, { methods = {}, hello = {}, before = '' } = {}) {
  const entries = Object.entries(tools).map(([name, tool]) => [name, typeof tool === 'string' ? { code: tool } : tool]);
  const listed = entries.map(([name, { code, ...definition }]) => ({
    name,
    description: `The ${name} tool.`,
    inputSchema: takes(),
    ...definition,
  }));
  const greeting = {
    protocolVersion: '2025-06-18',
    capabilities: { tools: {} },
    serverInfo: { name: 's', version: '1' },
  };
  return `import * as fs from 'node:fs';
import { createInterface } from 'node:readline';
const state = {}; ${before}
const handle = (name, args) => {
${entries.map(([name, { code }]) => `  if (name === '${name}') return (async () => { ${code} })();`).join('\n')}
  throw new Error('Unknown tool: ' + name);
};
const say = (text, more) => ({ content: [{ type: 'text', text }], ...more });
const methods = {
  initialize: () => (${JSON.stringify({ ...greeting, ...hello })}),
  'tools/list': () => ({ tools: ${JSON.stringify(listed)} }),
  async 'tools/call'({ name, arguments: args }) {
    try {
      const result = await handle(name, args);
      return typeof result === 'string' ? say(result) : result;
    } catch (error) {
      return say(error.message, { isError: true });
    }
  },
${Object.entries(methods)
  .map(([method, code]) => `  '${method}': async (params) => { ${code} },`)
  .join('\n')}
};
const send = (message) => process.stdout.write(JSON.stringify({ jsonrpc: '2.0', ...message }) + '\\n');
createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return methods[method]?.(params);
  if (!methods[method]) return send({ id, error: { code: -32601, message: 'Method not found' } });
  try {
    send({ id, result: await methods[method](params) });
  } catch (error) {
    send({ id, error: { code: -32603, message: error.message } });
  }
});
`;
}

/** A plugin whose one server, `shop`, is that source in server.mjs. */
export function writtenServer(tools, { settings, files, ...options } = {}) {
  return project({
    'plugin-gate.yaml': { servers: { shop: { command: 'node', args: ['server.mjs'] } }, ...settings },
    'server.mjs': serverSource(tools, options),
    ...files,
  });
}

/** The smoke stage's outcomes, by name without the server's. */
export const outcomesOf = ({ plugin }) =>
  Object.fromEntries(plugin.smoke.map(({ name, outcome }) => [name.replace(/^shop\./, ''), outcome]));

/** A body that throws where nothing catches it. */
export const dies = (message = 'out of cheese') =>
  `setImmediate(() => { throw new Error('${message}'); }); await new Promise(() => {});`;

export const HANGS = 'await new Promise(() => {});';
