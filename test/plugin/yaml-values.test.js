// js-yaml reads the values and `yaml` the positions and mistakes, so both must see the same in every text.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument, stringify } from 'yaml';
import { SourceText } from '../../src/source/text.ts';
import { parseYaml } from '../../src/source/yaml.ts';
import { readYamlValues } from '../../src/source/yaml-values.ts';
import { ROOT } from '../support/project.js';

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };

/** Says whether js-yaml took the text. */
function agrees(written) {
  // As `parseYaml` does before either library sees it.
  const text = written.replace(/\r(?!\n)/g, '\n');
  const values = readYamlValues(text);
  if (!values) return false;
  const document = parseDocument(text, { merge: true, logLevel: 'silent' });
  expect(document.errors).toEqual([]);
  expect(values.data).toStrictEqual(document.toJS());
  return true;
}

function read(text) {
  const problems = [];
  const root = parseYaml(new SourceText('a.yaml', text), problems);
  return { root, problems };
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

test('the usual files are read by js-yaml', () => {
  expect(USUAL.filter((text) => !agrees(text))).toEqual([]);
  expect(EXAMPLES.filter(agrees).length).toBeGreaterThan(EXAMPLES.length / 2);
});

test.each([
  ['a: [yes, off, ~, Null, TRUE, tRUE]', { a: ['yes', 'off', null, null, true, 'tRUE'] }],
  ['a: [010, 0o10, 0x1F, -0x1, 0b1, 1_000, 1:30, +1, -0]', { a: [10, 8, 31, '-0x1', '0b1', '1_000', '1:30', 1, -0] }],
  ['a: [1., .5, 1e3, -.inf, .NaN]', { a: [1, 0.5, 1000, -Infinity, NaN] }],
  ['a: 1e999', { a: Infinity }],
  [`a: ${'9'.repeat(400)}`, { a: Infinity }],
  ['a: 2024-01-02', { a: '2024-01-02' }],
  ['a: !!timestamp 2024-01-02', { a: new Date('2024-01-02') }],
  ['%YAML 1.1\n---\na: yes', { a: true }],
  ['~: 1', { '': 1 }],
  ['1: a\n"1": b', { 1: 'b' }],
  ['__proto__: { a: 1 }', JSON.parse('{ "__proto__": { "a": 1 } }')],
  ['b: 1\n<<: { a: 2, b: 2 }', { a: 2, b: 1 }],
  ['a: &x { b: 1 }\nc: { <<: *x }', { a: { b: 1 }, c: { b: 1 } }],
  ['a: |+\n\n ', { a: '\n' }],
])('text %# has its YAML 1.2 value', (text, value) => {
  expect(read(text).root.value).toStrictEqual(value);
});

test.each(['a: 1\na: 2', 'a: &x [*x]', '\ta', 'a:\n- "b" c: 1', 'a:\n- [b] c: 1', 'a: |\n b\n\t'])(
  '%j is refused',
  (text) => {
    expect(read(text).problems.map(({ rule }) => rule)).toEqual(['file.syntax']);
  },
);

test('a value that js-yaml read has its position', () => {
  const node = read('a:\n  - b: "c"\n').root.at('a', 0, 'b');

  expect({ ...node.place }).toEqual({ file: 'a.yaml', line: 2, column: 5 });
  expect(node.valuePlace).toEqual({ file: 'a.yaml', line: 2, column: 8 });
});

const SIGNS = [
  ...['\ufeff', '\u2028', '\x85', '? ', '|+', '>2', '0o7', '1e999', '1_0', '2024-01-02'],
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
