import { join } from 'node:path';
import type { Problem } from '../report/problem.ts';
import type { JsonObject } from '../support/json.ts';
import { validatorOf } from '../support/on-demand.ts';
import { findYaml, readDoc } from './source/read.ts';
import type { Spot } from './source/spot.ts';
import { validate } from './source/validate.ts';

const drillSchema = validatorOf('drill');

/** Where a call carries its idempotency key. */
export interface Idempotency {
  meta?: string;
  argument?: string;
}

export const idempotencyOf = (drill: Drill | undefined): Idempotency =>
  drill?.idempotency ?? { meta: 'idempotencyKey' };

export interface DrillWrite {
  spot: Spot;
  tool: string;
  input: JsonObject;
  /** The path at the fake that gives how many such writes it has made. */
  count: string;
}

export interface Drill {
  spot: Spot;
  fake: { command: string; args: string[]; env: Record<string, string>; reset?: string };
  /** For the plugin's servers. `${FAKE_URL}` is still to be expanded. */
  env: Record<string, string>;
  idempotency?: Idempotency;
  writes: DrillWrite[];
}

export const findDrillFile = (pluginDir: string): string | undefined => findYaml(join(pluginDir, 'tests/drill'));

export function readDrillFile(file: string, problems: Problem[]): Drill | undefined {
  const spot = readDoc(file, problems);
  if (!spot || !validate(spot, drillSchema, problems).valid) return undefined;
  const fake = spot.at('fake');
  return {
    spot,
    fake: {
      command: fake.at('command').text ?? '',
      args: fake.at('args').texts,
      env: fake.at('env').textsByKey,
      reset: fake.at('reset').text,
    },
    env: spot.at('env').textsByKey,
    idempotency: spot.at('idempotency').value as Idempotency | undefined,
    writes: spot.at('writes').items.map((write) => ({
      spot: write,
      tool: write.at('tool').text ?? '',
      input: (write.at('input').value ?? {}) as JsonObject,
      count: write.at('count').text ?? '',
    })),
  };
}
