import { createContext, Script } from 'node:vm';
import fc from 'fast-check';
import RandExp from 'randexp';
import { expect, test } from 'vitest';
import { seeded } from '../hard/support.js';
import { ownRegexes } from '../support/regexes.js';

const COMMON = [' ', '\n', '\t', 'a', 'A', '1', '/', '.', '-', '_'];
const ENDINGS = ['\0', '\n\0', '`'];

/** Texts that match, or nearly: the generator does not know every syntax. */
function samplesOf({ source }) {
  const plain = source
    .replace(/\(\?<[=!]/g, '(?=')
    .replace(/\(\?<\w+>/g, '(')
    .replace(/\\p\{\w+(=\w+)?\}/gi, 'a');
  const numbers = fc.sample(fc.noBias(fc.nat()), { ...seeded(1), numRuns: 997 });
  const generator = new RandExp(plain);
  let next = 0;
  generator.max = 2;
  generator.randInt = (from, to) => from + (numbers[next++ % numbers.length] % (to - from + 1));
  return Array.from({ length: seeded(3).numRuns }, () => generator.gen().slice(0, 60));
}

/** A start of a match, then one piece over and over, then something that spoils the match. */
function shapesFor(regex) {
  const shapes = new Map();
  const add = (start, piece) => piece && shapes.set(`${start}\0${piece}`, { start, piece });
  for (const sample of samplesOf(regex)) {
    for (let cut = 0; cut <= sample.length; cut++) {
      const start = sample.slice(0, cut);
      add('', start);
      for (const piece of [...COMMON, ...[1, 2, 3].map((length) => start.slice(-length))]) add(start, piece);
    }
  }
  return [...shapes.values()];
}

const lineOf = ({ start, piece }, length, ending) => start + piece.repeat(length / piece.length) + ending;

/** In milliseconds of this process's own time, so that a busy machine adds nothing. */
function costOf(regex, line) {
  const before = process.cpuUsage();
  line.replace(regex, '');
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const sandbox = { script: new Script('work()'), context: createContext({}) };

/** The shape of line on which the time grows much faster than the length. */
function chokesOn(regex) {
  let current;
  // Eight times the line costs a linear one eight times as much. The short line only saves time.
  const isSlow = (shape, ending) => {
    const cost = (length) => costOf(regex, lineOf(shape, length, ending));
    const isSteep = () => cost(16_000) > Math.max(10, 28 * cost(2000));
    return cost(1000) > 0.05 && isSteep() && isSteep() && isSteep();
  };
  sandbox.context.work = () =>
    shapesFor(regex).some((shape) => {
      current = shape;
      return ENDINGS.some((ending) => isSlow(shape, ending));
    });
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: 60_000 }) ? current : undefined;
  } catch (error) {
    if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return current;
  }
}

test('the search finds a flaw', () => {
  expect(chokesOn(/^x.*a.*b/)).toBeDefined();
});

test('none of our regular expressions takes quadratic time on a long line', () => {
  const own = ownRegexes();
  const slow = own.flatMap(({ file, regex }) => {
    const shape = chokesOn(regex);
    return shape ? `${file}: ${regex} on ${JSON.stringify(shape)}` : [];
  });

  expect(own.length).toBeGreaterThan(150);
  expect(slow).toEqual([]);
});
