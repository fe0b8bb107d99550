import type { JsonObject } from '../../util/json.ts';
import { NoValue, numbersOf } from './schema.ts';

const TRIES = 1000;

/** The valid number nearest to `target`, or the `variant`th after it. Whole numbers come first. */
export function makeNumber(parts: JsonObject[], integer: boolean, target: number, variant: number): number {
  const above = numbersOf(parts, 'exclusiveMinimum');
  const below = numbersOf(parts, 'exclusiveMaximum');
  const low = Math.max(...above, ...numbersOf(parts, 'minimum'));
  const high = Math.min(...below, ...numbersOf(parts, 'maximum'));
  const factors = [...numbersOf(parts, 'multipleOf'), ...(integer ? [1] : [])];
  const fits = (value: number) =>
    value >= low &&
    value <= high &&
    ![...above, ...below].includes(value) &&
    factors.every((factor) => Number.isInteger(value / factor));

  const start = Math.min(Math.max(target, low), high);
  const steps = factors.length > 0 ? [Math.max(...factors)] : [1, (high - low) / 128];
  const found = new Set<number>();
  for (const step of steps) {
    for (let tried = 0; tried < TRIES; tried++) {
      // Upwards first, so that a list of small numbers counts 1, 2, 3.
      const offset = tried < TRIES / 2 ? tried : TRIES / 2 - tried - 1;
      const value = step === 0 ? start : (Math.floor(start / step) + offset) * step;
      if (fits(value)) found.add(value);
      if (found.size > variant) return value + 0;
    }
  }
  const again = [...found][variant % found.size];
  if (again === undefined) throw new NoValue();
  return again;
}
