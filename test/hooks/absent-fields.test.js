import { expect, test } from 'vitest';
import { findAbsentField } from '../../src/stages/hooks/trials/absent-fields.ts';
import { listJqFields } from '../../src/stages/hooks/trials/watch-reads.ts';

const BASH = { tool_name: 'Bash', tool_input: { command: 'ls' }, tool_response: { stdout: 'a' } };
const READ = { tool_name: 'Read', tool_input: { file_path: 'a' } };
const GREP = { tool_name: 'Grep', tool_input: { pattern: 'a' } };

test.each([
  [[BASH], 'tool_output', '', { path: 'tool_output', meant: 'tool_response' }],
  [[BASH], 'toolName', '', { path: 'toolName', meant: 'tool_name' }],
  [[BASH], 'tool_respones', '', { path: 'tool_respones', meant: 'tool_response' }],
  [[BASH], 'command', '', { path: 'command', meant: 'tool_input.command' }],
  [[BASH], 'tool_response tool_response.output', '', { path: 'tool_response.output', meant: 'tool_response.stdout' }],
  [[BASH], 'tool_response tool_response.exit_code', '', { path: 'tool_response.exit_code' }],
  [[READ], 'tool_input tool_input.path', '', { path: 'tool_input.path', meant: 'tool_input.file_path' }],
  [[BASH], 'tool_output tool_response', '', undefined],
  [[BASH], 'tool_output', 'event["tool_response"]', undefined],
  [[BASH], 'command tool_input', '', undefined],
  [[BASH], 'tool_input tool_input.timeout agent_id', '', undefined],
  [[BASH], 'tool_response tool_response.exit_code tool_response.stdout', '', undefined],
  // Grep has an optional argument of that name.
  [[READ, GREP], 'tool_input tool_input.path', '', undefined],
])('row %#: the field that a hook reads in vain', (events, read, code, expected) => {
  expect(findAbsentField(events, read.split(' '), code)).toEqual(expected);
});

test.each([
  ['.a.b // empty', ['a', 'a.b']],
  ['.a?.b // .c', ['a', 'a.b', 'c']],
  ['.a | .b', ['a']],
  ['.a[0].b', ['a']],
  ['$other.a', []],
  ['notes/a.json', []],
])('the filter %s reads %j of the event', (filter, fields) => {
  expect(listJqFields(filter)).toEqual(fields);
});
