import { expect, test } from 'vitest';
import { neverRaised } from '../support/raised.js';
import { MAIN_RULES } from './rules.js';

// Windows cannot run the tests that need a POSIX system, so there some rules are never raised.
test.skipIf(process.platform === 'win32')("every rule was raised by a run of the gate, but for test/runner's", () => {
  expect(neverRaised(MAIN_RULES)).toEqual([]);
});
