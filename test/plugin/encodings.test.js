import { expect, test } from 'vitest';
import { readText } from '../../src/source/text.ts';
import { project } from '../support/project.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');

function read(bytes) {
  const problems = [];
  const source = readText(project({ 'a.yaml': bytes }).path('a.yaml'), problems);
  return { source, messages: problems.map(({ message }) => message) };
}

test.each([
  ['UTF-8', Buffer.from('a: é\ufffd')],
  ['UTF-8 with a BOM', Buffer.from('\ufeffa: é\ufffd')],
  ['UTF-16', utf16('\ufeffa: é\ufffd')],
  ['big-endian UTF-16', utf16('\ufeffa: é\ufffd').swap16()],
])('%s is read, and can be written back as it was saved', (_, bytes) => {
  const { source } = read(bytes);

  expect(source.text).toBe('a: é\ufffd');
  expect(source.bytes()).toEqual(bytes);
});

test.each([
  ['UTF-16 with no BOM', utf16('a: 1'), 'the file holds NUL bytes, so it is not text'],
  ['UTF-16 with half a character', utf16('\ufeffa: \ud83d'), 'the file is not valid UTF-16'],
])('%s is refused', (_, bytes, message) => {
  expect(read(bytes)).toEqual({ source: undefined, messages: [message] });
});
