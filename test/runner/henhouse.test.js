// Holds our readers against the real henhouse. Needs uv.
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cleanEnv, project } from '../support/project.js';
import {
  claude,
  claudeRecords,
  claudeSession,
  codexExec,
  cursorSession,
  henhouseCalls,
  henhouseEnvelope,
  jsonl,
} from '../support/recordings.js';

const LIST_CALLS = `
import json, sys
from henhouse import load_tool_calls
print(json.dumps({f: [{"name": c.name, "input": c.input} for c in load_tool_calls(f)] for f in sys.argv[1:]}))
`;

const CALLS = [
  { name: 'Read', input: { file_path: 'a.txt' }, result: 'text' },
  { name: 'mcp__notes__add', input: { text: 'é', tags: ['x'] }, error: 'denied' },
];

/** Each recording, with the number of calls that henhouse finds and that we find. */
const RECORDINGS = {
  'plain.jsonl': [claudeSession(CALLS), 2, 2],
  'envelope.json': [henhouseEnvelope(CALLS), 2, 2],
  'legacy.json': [JSON.stringify(henhouseCalls(CALLS)), 2, 2],
  'nested.jsonl': [claudeSession([...CALLS, { name: 'Grep', subagent: true }]), 2, 3],
  'filed.jsonl': [claudeSession(CALLS), 2, 3],
  'joined.jsonl': [claudeSession(CALLS).replace('\n', ''), 1, 2],
  'separator.jsonl': [claudeSession([...CALLS, { name: 'Write', input: { content: 'a\u2028b' } }]), 2, 3],
  'array.json': [JSON.stringify(claudeRecords(CALLS)), 0, 2],
  'cursor.jsonl': [cursorSession(CALLS), 0, 2],
  'codex.jsonl': [codexExec([{ type: 'command_execution', command: 'ls', exit_code: 0 }]), 0, 1],
};

test('we find every call that henhouse finds, and those that it misses', async () => {
  const files = project({
    ...Object.fromEntries(Object.entries(RECORDINGS).map(([file, [content]]) => [file, content])),
    'filed/subagents/agent-a1.jsonl': jsonl([claude.call({ id: 'own', name: 'Glob' }, { isSidechain: true })]),
  });
  const args = ['run', '--no-project', '--with', 'henhouse==0.1.2', 'python', '-c', LIST_CALLS];
  const options = { cwd: files.dir, env: cleanEnv(), extendEnv: false };
  const theirs = JSON.parse((await execa('uv', [...args, ...Object.keys(RECORDINGS)], options)).stdout);

  for (const [file, [, ...counts]] of Object.entries(RECORDINGS)) {
    const { calls } = JSON.parse((await files.run(['trace', 'show', file, '--json'])).stdout);
    const ours = calls.map(({ name, input }) => ({ name, input }));
    expect(ours, file).toEqual(expect.arrayContaining(theirs[file]));
    expect([theirs[file].length, ours.length], file).toEqual(counts);
  }
});
