import { expect, test } from 'vitest';
import { neverRaised } from '../support/raised.js';
import { RUNNER_RULES } from './rules.js';

test('every rule that is left to test/runner was raised by a run of the gate', () => {
  expect(neverRaised(RUNNER_RULES)).toEqual([]);
});
