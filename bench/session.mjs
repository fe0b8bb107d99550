// A made-up Claude Code session, with the fields and the split messages of a real one.
import { createHash } from 'node:crypto';
import { closeSync, openSync, writeSync } from 'node:fs';
import { times } from './inputs.mjs';

const hex = (seed) => createHash('sha1').update(String(seed)).digest('hex');
const uuid = (seed) => hex(seed).replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
const code = (i, lines) => times(lines, (n) => `  const total${i}_${n} = rows.filter((row) => row.kind === "k${n}");`);

/** A read, an edit of what was read, a command, a search, and round again. */
function step(i, arrow) {
  const file = `/home/dev/ledger/src/part-${i >> 2}.ts`;
  const lines = code(i >> 2, 8 + ((i >> 2) % 30));
  const content = lines.join('\n');
  const numbered = lines.map((line, n) => `${String(n + 1).padStart(6)}${arrow}${line}`).join('\n');
  const edit = { file_path: file, old_string: lines[3], new_string: lines[3].replace('const', 'let') };
  const log = times(6, (n) => `ok ${n} - sums the rows of part ${i}`).join('\n');
  return [
    [
      'Read',
      { file_path: file },
      numbered,
      { type: 'text', file: { filePath: file, content, numLines: lines.length } },
    ],
    [
      'Edit',
      edit,
      `The file ${file} has been updated.`,
      { filePath: file, oldString: edit.old_string, newString: edit.new_string },
    ],
    ['Bash', { command: `npm test -- part-${i}`, description: 'Run the tests' }, log, { stdout: log, stderr: '' }],
    ['Grep', { pattern: `total${i}`, path: 'src' }, `Found 1 file\n${file}`, { filenames: [file], numFiles: 1 }],
  ][i % 4];
}

function recordsOf(i, arrow) {
  const [name, input, answer, toolUseResult] = step(i, arrow);
  const id = `toolu_${hex(i).slice(0, 24)}`;
  const record = (n, type, message, more) => ({
    parentUuid: uuid(i * 3 + n - 1),
    isSidechain: false,
    userType: 'external',
    cwd: '/home/dev/ledger',
    sessionId: uuid('session'),
    version: '2.1.42',
    gitBranch: 'main',
    type,
    message: { role: type, ...message },
    uuid: uuid(i * 3 + n),
    timestamp: new Date(1.77e12 + i * 3000 + n * 700).toISOString(),
    ...more,
  });
  const said = (n, block) =>
    record(n, 'assistant', {
      id: `msg_${hex(-i).slice(0, 24)}`,
      type: 'message',
      model: 'claude-bench',
      content: [block],
      stop_reason: null,
      usage: {
        input_tokens: 4,
        cache_creation_input_tokens: 600,
        cache_read_input_tokens: 15_000,
        output_tokens: 3 + 80 * n,
      },
    });
  return [
    said(0, { type: 'text', text: `Next I will use ${name}, for step ${i} of the plan.` }),
    said(1, { type: 'tool_use', id, name, input }),
    record(2, 'user', { content: [{ tool_use_id: id, type: 'tool_result', content: answer }] }, { toolUseResult }),
  ];
}

/** Writes at least `bytes`. `arrow` stands between a line's number and its text, where a file was read. */
export function writeSession(file, bytes, arrow) {
  const fd = openSync(file, 'w');
  for (let [calls, written] = [0, 0]; written < bytes; calls++)
    written += writeSync(
      fd,
      recordsOf(calls, arrow)
        .map((record) => `${JSON.stringify(record)}\n`)
        .join(''),
    );
  closeSync(fd);
}
