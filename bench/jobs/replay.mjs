import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LLMock } from '@copilotkit/aimock';
import { execa } from 'execa';
import { allPassed, bareClient, CLI, gate, MEMORY_SETTINGS, thousands, times, write } from '../inputs.mjs';

const agentCase = (i) => `  - name: ask-${i}
    input: What is known of topic ${i}?
    expect:
      contains: [Nothing]
      calls: { include: [memory.search_nodes] }
`;
const evalOf = (cases) => `agent:
  model: anthropic:scripted
  instructions: Search the graph before you answer.
  tools: [memory]
cases:
${times(cases, agentCase).join('')}`;

/** Records the first case from a scripted model on loopback. */
async function recordOne(dir) {
  const model = new LLMock({ host: '127.0.0.1', port: 0 });
  const search = { toolCalls: [{ name: 'memory__search_nodes', arguments: '{"query":"topic 0"}' }] };
  model.addFixture({
    match: { predicate: () => true },
    response: ({ messages }) =>
      messages.at(-1).role === 'tool' ? { content: 'Nothing is known of topic 0.' } : search,
  });
  const args = [CLI, 'test', '--record', '--probe', 'off', '--llm-anthropic-url', await model.start()];
  await execa(process.execPath, args, { cwd: dir, env: { ANTHROPIC_API_KEY: 'scripted-key' } }).finally(() =>
    model.stop(),
  );
  return readFileSync(join(dir, 'evals/cassettes/ask/ask-0.jsonl'), 'utf8');
}

export const size = 1000;
export const title = (cases) => `${thousands(cases)} replayed agent cases, one tool call each`;

export async function ours(dir, cases) {
  write(dir, { 'plugin-gate.yaml': MEMORY_SETTINGS, 'evals/ask.yaml': evalOf(1) });
  const cassette = await recordOne(dir);
  write(dir, { 'evals/ask.yaml': evalOf(cases) });
  for (let i = 1; i < cases; i++)
    write(dir, { [`evals/cassettes/ask/ask-${i}.jsonl`]: cassette.replaceAll('topic 0', `topic ${i}`) });
  return gate(['check', '--probe', 'off'], allPassed(cases));
}

export const peers = (_, cases) => [bareClient(cases, 2.5)];
