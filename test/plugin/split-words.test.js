import { expect, test } from 'vitest';
import { splitWords } from '../../src/plugin/shell/commands.ts';

test.each([
  ['node server.mjs', ['node', 'server.mjs']],
  [`node "my server.mjs" 'a b' --name="c d" ""`, ['node', 'my server.mjs', 'a b', '--name=c d', '']],
  [`node server.mjs '{"a": [1]}' "it's"`, ['node', 'server.mjs', '{"a": [1]}', "it's"]],
  ['node ${DIR}/server.mjs "${KEY:-a b}" $HOME', ['node', '${DIR}/server.mjs', '${KEY:-a b}', '$HOME']],
  ['node C:\\a\\server.js', ['node', 'C:\\a\\server.js']],
  ['"C:\\Program Files (x86)\\node.exe" "\\\\host\\a\\"', ['C:\\Program Files (x86)\\node.exe', '\\\\host\\a\\']],
  ['uvx shop[cli]>=1 http://localhost/?a=%20&b=2 #c', ['uvx', 'shop[cli]>=1', 'http://localhost/?a=%20&b=2', '#c']],
  ['time node\n  server.mjs\n', ['time', 'node', 'server.mjs']],
  ['node "never closed', ['node', 'never closed']],
  ['', []],
])('the line of --command is split into words: %s', (line, words) => {
  expect(splitWords(line)).toEqual(words);
});
