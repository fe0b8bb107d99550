import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Cassette, type Mode } from '../../jobs/cassettes/cassette.ts';
import type { Exchange } from '../../jobs/cassettes/exchange.ts';
import type { CassetteKind } from '../../jobs/cassettes/files.ts';
import { Portable, type RunPaths } from '../../jobs/cassettes/portable.ts';
import type { EvalDefinition } from '../../plugin/eval.ts';
import type { CaseFile } from '../../servers/services/http/folder.ts';
import { fileNamesOf } from '../../util/file-names.ts';
import { isFile, relativePath } from '../../util/files.ts';
import { shellWord } from '../../util/text.ts';
import type { CassettePlan } from './cassette-plan.ts';
import type { EvalContext } from './context.ts';
import { CaseHttp } from './http.ts';

export const ENDINGS: Record<CassetteKind, string> = { cassette: '.jsonl', steps: '.json' };

export const folderOf = (plan: CassettePlan, kind: CassetteKind): string =>
  kind === 'cassette' ? plan.cassetteDir : plan.stepsDir;

export function runPaths({ plugin, pool, fake }: EvalContext): RunPaths {
  const homes = pool.servers.flatMap(({ spec, instance }) => (instance ? [[`home of ${spec.id}`, instance.home]] : []));
  return {
    'plugin folder': plugin.dir,
    repository: plugin.root,
    ...Object.fromEntries(homes),
    ...pool.services.namedAddresses,
    ...(fake && { fake: fake.url }),
  };
}

export interface CaseCassettes {
  cassette?: Cassette;
  steps?: Cassette;
  http?: CaseHttp;
}

/** Chooses, for the cases of one eval, what is replayed and what is recorded. */
export class EvalCassettes {
  readonly #context: EvalContext;
  readonly #evalName: string;
  readonly #definition: EvalDefinition;
  readonly #fileNames: Map<string, string>;
  readonly #opened = new Set<string>();
  #latest: Portable | undefined;

  constructor(context: EvalContext, evalName: string, definition: EvalDefinition) {
    this.#context = context;
    this.#evalName = evalName;
    this.#definition = definition;
    this.#fileNames = fileNamesOf(definition.cases.map(({ name }) => name));
  }

  command(flag: string): string {
    return `${this.#context.cassettePlan.testCommand} --eval ${shellWord(this.#evalName)} ${flag}`;
  }

  /** `recordSteps` records a flow's steps again, whatever the flags say. */
  open(caseName: string, recordSteps = this.#context.cassettePlan.recordSteps): CaseCassettes {
    this.#opened.add(caseName);
    const cassettes = this.#ofJob(caseName, recordSteps);
    // Replayed steps call no server.
    return cassettes.steps?.replays ? cassettes : { ...cassettes, http: this.#http(caseName) };
  }

  #ofJob(caseName: string, recordSteps: boolean): CaseCassettes {
    switch (this.#definition.target.kind) {
      case 'tool':
      case 'prompt':
      case 'resource':
      case 'trace':
      case 'hook':
        return {};
      case 'agent':
        return { cassette: this.#cassette('cassette', caseName, this.#context.cassettePlan.mode) };
      case 'flow':
        return this.#ofFlow(caseName, recordSteps);
    }
  }

  #ofFlow(caseName: string, recordSteps: boolean): CaseCassettes {
    const { mode } = this.#context.cassettePlan;
    const hasSteps = isFile(this.#file('steps', caseName));
    if (!recordSteps && (!hasSteps || mode === 'live')) return { cassette: this.#cassette('cassette', caseName, mode) };
    if (!recordSteps && mode !== 'record')
      return { steps: this.#cassette('steps', caseName, mode === 'mend' ? 'replay' : mode) };
    // The steps hold the agents' answers too, so a cassette is kept up but not begun.
    const keepingUp = isFile(this.#file('cassette', caseName)) ? 'mend' : 'live';
    const forReal = mode === 'record' || mode === 'live' ? mode : keepingUp;
    return {
      steps: this.#cassette('steps', caseName, 'record'),
      cassette: this.#cassette('cassette', caseName, forReal),
    };
  }

  /** Replays the model's answers of an earlier run of the case, with its tools run for real. */
  again(caseName: string, exchanges: Exchange[]): CaseCassettes {
    const http = this.#http(caseName, { mode: 'replay', repeats: true });
    return { cassette: this.#cassette('cassette', caseName, 'replay', exchanges), http };
  }

  #http(caseName: string, settings?: Pick<CaseFile, 'mode' | 'repeats'>): CaseHttp | undefined {
    const { pool } = this.#context;
    if (pool.services.upstreams.all.length === 0) return undefined;
    const { cases, isolate, volatile, target } = this.#definition;
    const index = cases.findIndex(({ name }) => name === caseName);
    const pathOf = (name: string) => `${this.#evalName}/${this.#fileNames.get(name)}`;
    const earlier = isolate === 'case' ? [] : cases.slice(0, index).map(({ name }) => name);
    const input = JSON.stringify([cases[index]?.input, target.flow?.steps.map((step) => step.input)]);
    const launches = JSON.stringify(pool.servers.map(({ spec }) => spec.launch));
    const isInCode = (value: string) => launches.includes(value) || this.#context.sources.has(value);
    return new CaseHttp(pool, {
      name: pathOf(caseName),
      missed: earlier.filter((name) => !this.#opened.has(name)).map(pathOf),
      command: this.command('--record-stale'),
      given: { volatile, input, isInCode },
      ...settings,
    });
  }

  /** The same one until a server gets a new home. */
  #portable(): Portable {
    const paths = runPaths(this.#context);
    if (!this.#latest || !isDeepStrictEqual(this.#latest.paths, paths)) this.#latest = new Portable(paths);
    return this.#latest;
  }

  #file(kind: CassetteKind, caseName: string): string {
    return join(
      folderOf(this.#context.cassettePlan, kind),
      this.#evalName,
      `${this.#fileNames.get(caseName)}${ENDINGS[kind]}`,
    );
  }

  #cassette(kind: CassetteKind, caseName: string, mode: Mode, given?: Exchange[]): Cassette {
    const file = this.#file(kind, caseName);
    const label = `its recording ${relativePath(this.#context.plugin.dir, file)}`;
    const remedy = this.command(kind === 'steps' ? '--record-steps' : '--record-stale');
    return new Cassette(
      { file, label, kind, mode, volatile: this.#definition.volatile, portable: () => this.#portable(), remedy },
      given,
    );
  }
}
