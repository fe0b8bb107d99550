// The quick reader must agree with the library wherever it does not give up.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMap, isSeq, parseDocument, stringify } from 'yaml';
import { parsePlainYaml } from '../../src/source/plain-yaml.ts';
import { ROOT } from '../support/project.js';

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };
const START = 5;

function positionsOf(node, path = [], key = undefined) {
  const own = { path, key: key && START + key.range[0], value: START + (node?.range[0] ?? 0) };
  if (isSeq(node)) return [own, ...node.items.flatMap((item, index) => positionsOf(item, [...path, index]))];
  if (!isMap(node)) return [own];
  return [own, ...node.items.flatMap((pair) => positionsOf(pair.value, [...path, pair.key.value], pair.key))];
}

/** Says whether the quick reader took the text. */
function agrees(text) {
  const plain = parsePlainYaml(text, START);
  if (!plain) return false;
  const document = parseDocument(text, { merge: true, logLevel: 'silent' });
  expect(document.errors).toEqual([]);
  expect(plain.data).toStrictEqual(document.toJS());
  const positions = positionsOf(document.contents);
  expect(positions.map(({ path }) => ({ path, ...plain.locate([...path, 'absent']) }))).toEqual(positions);
  return true;
}

const EXAMPLES = readdirSync(join(ROOT, 'examples/refund-desk'), { recursive: true })
  .filter((file) => file.endsWith('.yaml') && !file.includes('node_modules'))
  .map((file) => readFileSync(join(ROOT, 'examples/refund-desk', file), 'utf8'));

const USUAL = [
  '',
  '\n  # nothing yet\n',
  'name: a-b\ndescription: Use it when asked, or (e.g.) at http://x/y#z. It\'s "fine" [sic] — é 😀\n',
  '# about\na:   # why\n\n  - 1   # one\n  - -2.50\n  - 1.2.3\n  -   b: ~\n      c: [x y, "z\\n", {d: true, "e f": \'it\'\'s\'},]\nf: {}',
  'a:\n- --flag\n- b:\n  - c\n  d: e\r\ng: ${HOME}/x\r\n',
  'a: |\n  one\n\n    # two\n\nb: >-\n   three\n   four\n\n   five\n# end\nc:\n  - |-\n    six\n  - d: >\n      seven\n',
];

test('the usual files take the quick way', () => {
  expect(USUAL.filter((text) => !agrees(text))).toEqual([]);
  expect(EXAMPLES.filter(agrees).length).toBeGreaterThan(EXAMPLES.length / 2);
});

const SIGNS = [
  ...' \n:-#,[]{}"\'|>&*!?%@`\\~.+_<=0159ex\t\r\u00a0\u2003é',
  ...['  ', '\n  ', '\n- ', '\n\n', ': ', ' #', '\r\n', '---', '...', '<<', '__proto__', 'null', 'a: ', '0x', '.inf'],
];
const word = fc.array(fc.constantFrom(...SIGNS, 'a', 'b', 'word'), { maxLength: 4 }).map((parts) => parts.join(''));

function holds(texts) {
  let taken = 0;
  fc.assert(
    fc.property(texts, (text) => {
      if (agrees(text)) taken++;
    }),
    RUNS,
  );
  expect(taken).toBeGreaterThan(RUNS.numRuns / 20);
}

test('it agrees on files with random slips', () => {
  const slip = fc.record({ at: fc.noBias(fc.nat()), cut: fc.nat(3), put: word });
  const apply = (text, { at, cut, put }) =>
    text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut);
  const sample = fc.oneof({ arbitrary: fc.constantFrom(...USUAL), weight: 6 }, fc.constantFrom(...EXAMPLES));
  holds(
    fc.tuple(sample, fc.array(slip, { minLength: 1, maxLength: 3 })).map(([text, slips]) => slips.reduce(apply, text)),
  );
});

test('it agrees on random data in every style', () => {
  const key = fc.constantFrom('a', 'b-c', '$d', 'e f', 'true', '1');
  const { mapping } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      word,
      fc.integer(),
      fc.double(),
      fc.array(tie('value'), { maxLength: 3 }),
      tie('mapping'),
    ),
    mapping: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 2 }),
  }));
  const style = fc.record({
    indent: fc.integer({ min: 1, max: 4 }),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'flow'),
    defaultKeyType: fc.constant('PLAIN'),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'),
  });
  const written = ([data, options]) => (options.collectionStyle === 'flow' ? 'top: ' : '') + stringify(data, options);
  holds(fc.tuple(mapping, style).map(written));
});
