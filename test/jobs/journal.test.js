import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Journal } from '../../src/jobs/journal.ts';
import { runJob } from '../../src/jobs/run.ts';
import { tempDir } from '../support/project.js';

const agent = {
  name: 'a',
  file: 'a',
  model: 'openai:m',
  instructions: '',
  tools: ['s'],
  toolLoading: 'eager',
  limits: {},
  colleagues: {},
  loopRules: [],
  outcomeChecks: [],
};
const functions = ['read', 'write'].map((name) => ({ name: `s.${name}`, server: 's', definition: { name } }));
const policy = { file: 'p', default: 'allow', rules: [{ id: 'ask', tools: ['s.write'], action: 'ask' }] };
const job = {
  id: 'job',
  target: { kind: 'agent', name: 'a' },
  input: 'go',
  origin: 'user',
  policy,
  catalog: { functions, agents: [agent], flows: [], skills: [] },
  prices: {},
};

/** A service that honours idempotency keys, and a model that follows `turns` and then repeats what it was told. */
function world(turns, text) {
  const writes = new Map();
  const asked = [];
  const effects = {
    async approval({ key }) {
      asked.push(key);
      return { edit: { note: text } };
    },
    async tool({ key, name, input, idempotencyKey }) {
      asked.push(key);
      if (name === 's.write' && !writes.has(idempotencyKey))
        writes.set(idempotencyKey, `write ${writes.size} ${input.note}`);
      return { ok: true, text: writes.get(idempotencyKey) ?? text, bytes: 0 };
    },
    async model({ key, rounds }) {
      asked.push(key);
      const calls = (turns[rounds.length] ?? []).map((name, i) => ({ id: `${key}-${i}`, name, input: {} }));
      return { calls, text: rounds.flatMap(({ results }) => results.map((result) => result.text)).join() };
    },
  };
  return { effects, writes, asked };
}

test('a job that crashes at any position of its journal, or within a record, gives the same answer and each write once', async () => {
  const file = join(tempDir(), 'journal.jsonl');
  const turns = fc.array(fc.array(fc.constantFrom('s.read', 's.write'), { minLength: 1, maxLength: 3 }), {
    maxLength: 3,
  });
  const property = fc.asyncProperty(turns, fc.string({ unit: 'grapheme' }), fc.nat(), async (reads, text, tear) => {
    const plan = [...reads, ['s.write']];
    const { effects, writes, asked } = world(plan, text);
    rmSync(file, { force: true });
    const { trace } = await runJob(job, effects, new Journal(file));
    const [whole, steps] = [readFileSync(file), [...asked]];
    const ends = [0, ...[...whole.entries()].filter(([, byte]) => byte === 0x0a).map(([index]) => index + 1)];

    for (const [records, end] of ends.entries()) {
      const next = (ends[records + 1] ?? end + 1) - end;
      for (const torn of [0, tear % next, next - 1]) {
        // The service has seen every write, whatever the journal knows: the worst moment to crash.
        writeFileSync(file, whole.subarray(0, end + torn));
        asked.length = 0;
        expect((await runJob(job, effects, new Journal(file))).trace.outcome).toEqual(trace.outcome);
        expect(asked).toEqual(steps.slice(Math.max(0, records - 1)));
        expect(readFileSync(file).equals(whole)).toBe(true);
      }
    }
    expect(writes.size).toBe(plan.flat().filter((name) => name === 's.write').length);
  });
  await fc.assert(property, { seed: 20_261_225, numRuns: 25 });
});
