// Damages valid samples: their data, so that the damage gets past the syntax, or else their bytes.
import fc from 'fast-check';
import * as toml from 'smol-toml';
import { expect } from 'vitest';
import * as yaml from 'yaml';
import { INTERNAL, SEED, seeded } from './support.js';

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 1);
const INHERITED = ['__proto__', 'constructor', 'toString', 'length'];
const ODD_TEXTS = [
  ...[
    '',
    ' ',
    '.',
    '..',
    './',
    '../x',
    '/no/such',
    '*',
    '**',
    '!',
    '(',
    '[',
    '{',
    '\\',
    '%',
    '$&',
    '-',
    '#',
    '#/%',
    'a.b.c',
  ],
  ...[
    '${',
    '${{',
    '${{ }}',
    '${A:-',
    '\0',
    'a\0b',
    '\n',
    'a\rb',
    '\u2028',
    '\ud800',
    '😀',
    'x'.repeat(300),
    'null',
    '{}',
  ],
  ...INHERITED,
];
const ODD_VALUES = [
  ...[null, true, false, 0, -1, 0.5, 2 ** 32, 1e308, [], {}, [null], [[]], [{}], [1], [''], { '': null }, nested(90)],
  // Nothing can make text of these.
  ...[{ toString: null }, [{ toString: null }]],
];
const PIECES = [
  '"',
  "'",
  '\\',
  '{',
  '}',
  '[',
  ']',
  ':',
  ',',
  '- ',
  '\n',
  '\r',
  '\t',
  ' ',
  '#',
  '&a ',
  '*a',
  '<<: ',
  '? ',
  '|',
  '---\n',
  '!!binary ',
  '!!set ',
  '!!timestamp ',
  '.nan',
  '\0',
  '\xff',
  '\xef\xbb\xbf',
  '`',
  '$(',
  '1e999',
];

const change = fc.record({ kind: fc.nat(99), at: fc.nat(), other: fc.nat() });
/** A few changes, and a number to choose the sample by. Without bias, fast-check's numbers are spread evenly. */
export const damage = fc.noBias(
  fc.record({
    pick: fc.nat(),
    ofBytes: fc.nat(3).map((n) => n === 0),
    changes: fc.array(change, { minLength: 1, maxLength: 3 }),
  }),
);

export const oneOf = (list, number) => list[number % list.length];

/** Every `[holder, key]` in some data. */
const slotsOf = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' && value !== holder && !isChain(value) ? slotsOf(value) : []),
  ]);
const isChain = (value) => Array.isArray(value?.[0]?.[0]);

const put = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value: structuredClone(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });

export function damagedData(data, { changes }) {
  const root = { data: structuredClone(data) };
  for (const { kind, at, other } of changes) {
    const slots = slotsOf(root);
    const [holder, key] = oneOf(slots, at);
    const [[stranger, strangerKey], value] = [oneOf(slots, other), holder[key]];
    const isList = Array.isArray(holder);
    if (kind < 35 || holder === root) put(holder, key, oneOf(ODD_VALUES, other));
    else if (kind < 60) put(holder, key, oneOf(ODD_TEXTS, other));
    else if (kind < 70)
      put(holder, key, typeof value === 'string' ? damagedBytes(value, { changes }).toString() : [value]);
    else if (kind < 80) put(holder, key, stranger[strangerKey]);
    else if (kind < 85) put(holder, isList ? holder.length : strangerKey, value);
    else if (kind < 90) put(holder, isList ? holder.length : oneOf(ODD_TEXTS, other), value);
    else if (isList) holder.splice(key, 1);
    else delete holder[key];
  }
  return root.data;
}

export function damagedBytes(content, { changes }) {
  let text = Buffer.from(content).toString('latin1');
  for (const { kind, at, other } of changes) {
    const [start, from] = [at % (text.length + 1), other % (text.length + 1)];
    const replace = (length, piece) => text.slice(0, start) + piece + text.slice(start + length);
    if (kind < 40) text = replace(kind % 2, oneOf(PIECES, other));
    else if (kind < 60) text = replace(1, String.fromCharCode(other % 256));
    else if (kind < 75) text = replace(1 + (other % 20), '');
    else if (kind < 92) text = replace(0, text.slice(from, from + kind - 70));
    else text = text.slice(0, start);
  }
  return Buffer.from(text, 'latin1');
}

const SYNTAXES = [
  [
    /\.jsonl$/,
    (text) =>
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    (data) =>
      [data]
        .flat()
        .map((line) => `${JSON.stringify(line)}\n`)
        .join(''),
  ],
  [/\.json$/, JSON.parse, (data) => JSON.stringify(data, null, 1)],
  [/\.ya?ml$/, yaml.parse, yaml.stringify],
  [/\.toml$/, toml.parse, toml.stringify],
  [
    /\.md$/,
    (text) => yaml.parse(text.split('---')[1]),
    (data, text) => `---\n${yaml.stringify(data)}---${text.split('---').slice(2).join('---')}`,
  ],
];

/** A file's content, damaged in the syntax that its name implies. */
export function damagedFile(name, content, how) {
  const [, parse, stringify] = SYNTAXES.find(([ending]) => ending.test(name)) ?? [];
  try {
    if (parse && !how.ofBytes) return stringify(damagedData(parse(String(content)), how), String(content));
  } catch {
    // The sample has no data, or its syntax cannot spell the damage.
  }
  return damagedBytes(content, how);
}

export const damages = (runs) => fc.sample(damage, seeded(runs));

/**
 * Gives each damage to `attempt(how, show)`, and fails with every distinct error and the input that `show` was given.
 * An attempt returns a word for what came of it. `outcomes` must all occur: damage that is never read tests nothing.
 */
export async function fuzz(runs, outcomes, attempt) {
  const [failures, seen] = [new Map(), new Set()];
  for (const how of damages(runs)) {
    let input;
    try {
      seen.add(
        await attempt(how, (shown) => {
          input = shown;
        }),
      );
    } catch (error) {
      const where = String(error.stack)
        .split('\n')
        .filter((line) => /\bsrc[\\/]/.test(line))
        .slice(0, 3)
        .join('\n');
      failures.set(
        where || error.message.slice(0, 60),
        `${error.message.slice(0, 400)}\n${where}\nFUZZ_SEED=${SEED}, input: ${JSON.stringify(input)?.slice(0, 1500)}`,
      );
    }
  }
  if (failures.size > 0) throw new Error([...failures.values()].join('\n\n'));
  expect([...seen]).toEqual(expect.arrayContaining(outcomes));
}

/** Throws where a text that the user reads holds an internal error. */
export function expectClear(text) {
  const line = text.split('\n').find((each) => INTERNAL.test(each));
  if (line) throw new Error(`unclear: ${line.trim()}`);
}
