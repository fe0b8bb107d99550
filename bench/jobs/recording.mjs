import { join } from 'node:path';
import { allPassed, gate, thousands, write } from '../inputs.mjs';
import { python } from '../peers.mjs';
import { writeSession } from '../session.mjs';

const EVAL = `trace: session.jsonl
cases:
  - name: reads-then-edits
    expect:
      calls: { include: [Read, Edit], never: [WebFetch], order: [Read, Edit, Bash], writes: [src/part-7.ts] }
`;
const HENHOUSE = `
from henhouse import load_tool_calls
calls = load_tool_calls("session.jsonl")
names = [call.name for call in calls]
rest = iter(names)
assert "WebFetch" not in names and all(name in rest for name in ["Read", "Edit", "Bash"])
assert any(call.name == "Edit" and call.input["file_path"].endswith("src/part-7.ts") for call in calls)
print(len(calls), "calls")
`;
const PARSE_EACH_LINE = `
let lines = 0;
require('node:readline').createInterface({ input: require('node:fs').createReadStream('session.jsonl') })
  .on('line', (line) => JSON.parse(line) && lines++)
  .on('close', () => console.log(lines, 'lines'));
`;

export const size = 100;
export const title = (megabytes) => `assert on a ${thousands(megabytes)} MB Claude Code recording`;

export function ours(dir, megabytes, { arrow = '→' } = {}) {
  write(dir, { 'plugin-gate.yaml': '', 'evals/session.yaml': EVAL });
  writeSession(join(dir, 'session.jsonl'), megabytes * 1e6, arrow);
  return gate(['check'], allPassed(1), { mostMib: 150 });
}

export const peers = () => [
  { name: 'henhouse 0.1.2', command: [python(), '-c', HENHOUSE], says: /^\d{5,} calls/ },
  {
    name: '`JSON.parse` of each line',
    command: [process.execPath, '-e', PARSE_EACH_LINE],
    says: /^\d{5,} lines/,
    atMost: 1.2,
  },
];
