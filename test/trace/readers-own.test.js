import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { streamTrace } from '../../src/trace/stream.ts';
import { project } from '../support/project.js';
import { claudeSession } from '../support/recordings.js';

async function stepsOf(path) {
  const steps = [];
  const { unreadable } = await streamTrace(path, ({ time: _time, ...event }) => steps.push(event));
  return { steps, unreadable };
}

test('the turn logs and the database of --trace-dir read back as the session that they were written from', async () => {
  const files = project({
    'plugin-gate.yaml': 'servers: {}\n',
    'evals/session.yaml': { trace: 's.jsonl', cases: [{ name: 'reads', expect: { calls: { order: ['Read'] } } }] },
    's.jsonl': claudeSession([
      { name: 'Read', input: { path: 'a' }, result: 'text' },
      { name: 'Grep', subagent: true, result: 'found' },
      { name: 'Write', input: { path: 'b' }, error: 'denied' },
    ]),
  });
  const { exitCode, stdout, stderr } = await files.run(['check', '--trace-dir', 'out']);
  expect(exitCode, stdout + stderr).toBe(0);
  const written = readdirSync(files.path('out'), { recursive: true }).map((name) => join(files.path('out'), name));
  const find = (pattern) => written.find((file) => pattern.test(file));

  const original = await stepsOf(files.path('s.jsonl'));
  expect(original.steps).toHaveLength(10);
  expect(await stepsOf(dirname(find(/llm-turn-1\./)))).toEqual(original);
  expect(await stepsOf(find(/\.(db|sqlite3?)$/))).toEqual(original);
});
