import { join } from 'node:path';
import type { Options } from '../core/options.ts';
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { findYaml, readDoc } from '../source/read.ts';
import { validate } from '../source/validate.ts';
import type { JsonObject } from '../util/json.ts';
import { validatorOf } from '../util/on-demand.ts';
import type { Settings } from './settings.ts';

const drillSchema = validatorOf('drill');

/** Where a call carries its idempotency key. */
export interface Idempotency {
  meta?: string;
  argument?: string;
}

export const idempotencyOf = (drill: Drill | undefined): Idempotency =>
  drill?.idempotency ?? { meta: 'idempotencyKey' };

export interface DrillWrite {
  node: SourceNode;
  tool: string;
  input: JsonObject;
  /** The path at the fake that gives how many such writes it has made. */
  count: string;
}

export interface Drill {
  node: SourceNode;
  fake: { command: string; args: string[]; env: Record<string, string>; reset?: string };
  /** For the plugin's servers. `${FAKE_URL}` is still to be expanded. */
  env: Record<string, string>;
  idempotency?: Idempotency;
  writes: DrillWrite[];
}

/** A release runs all that the plugin declares. */
export const isDrillAsked = (
  { settings, drill }: { settings: Settings; drill?: object },
  { drillOnly, release, drill: isFlagged, eval: chosen }: Options,
): boolean => Boolean((chosen ? isFlagged : settings.drill) || drillOnly || (release && drill));

export const findDrillFile = (pluginDir: string): string | undefined => findYaml(join(pluginDir, 'tests/drill'));

export function readDrillFile(file: string, problems: Problem[]): Drill | undefined {
  const node = readDoc(file, problems);
  if (!node || !validate(node, drillSchema, problems).valid) return undefined;
  const fake = node.at('fake');
  return {
    node,
    fake: {
      command: fake.at('command').text ?? '',
      args: fake.at('args').texts,
      env: fake.at('env').textsByKey,
      reset: fake.at('reset').text,
    },
    env: node.at('env').textsByKey,
    idempotency: node.at('idempotency').value as Idempotency | undefined,
    writes: node.at('writes').items.map((write) => ({
      node: write,
      tool: write.at('tool').text ?? '',
      input: (write.at('input').value ?? {}) as JsonObject,
      count: write.at('count').text ?? '',
    })),
  };
}
