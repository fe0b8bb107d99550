// The least that any client can do: start a server, list its tools, and make some calls, one at a time.
import { spawn } from 'node:child_process';

const [server, calls] = process.argv.slice(2);
const child = spawn(process.execPath, [server], { stdio: ['pipe', 'pipe', 'ignore'] });
const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
let [id, unfinished, answer] = [0, '', undefined];
child.stdout.setEncoding('utf8').on('data', (chunk) => {
  const lines = (unfinished + chunk).split('\n');
  unfinished = lines.pop();
  for (const line of lines) answer(JSON.parse(line).result);
});
const ask = (method, params) =>
  new Promise((resolve) => {
    answer = resolve;
    send({ id: ++id, method, params });
  });

await ask('initialize', {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'bare', version: '1' },
});
send({ method: 'notifications/initialized' });
const { tools } = await ask('tools/list', {});
let passed = 0;
for (let i = 0; i < Number(calls); i++) {
  const { content } = await ask('tools/call', { name: 'search_nodes', arguments: { query: `topic ${i}` } });
  if (content[0].text.includes('entities')) passed++;
}
child.kill();
console.log(`${tools.length} tools, ${passed} passed`);
