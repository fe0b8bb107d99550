import { expect, test } from 'vitest';
import { isNeverRead } from '../../src/calls/plans/other-values.ts';

test.each([
  ['only a schema has it', 'const shape = { limit: z.number() };', true],
  ['only a JSON schema has it', '{ "limit": { "type": "number" } }', true],
  ['only a signature has it', 'def find(word: str, limit: int = 5):\n    return get(word)', true],
  ['it is unpacked and forgotten', '({ limit: z.number() }, ({ word, limit }) => get(word))', true],
  ['it is unpacked and used', '({ limit: z.number() }, ({ limit }) => get(limit))', false],
  ['it is read as a field', '({ limit: z.number() }, (args) => get(args.limit))', false],
  ['it is read by its name', '({ limit: z.number() }, (args) => get(args["limit"]))', false],
  ['Python tests it', 'def find(limit: int = 5):\n    if limit:\n        pass', false],
  ['another package declares it', 'serve();', false],
])('%s', (_, code, expected) => {
  expect(isNeverRead('limit', code)).toBe(expected);
});
