import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Exchange } from '../../jobs/recordings/exchange.ts';
import { fileNamesOf } from '../../jobs/recordings/file-names.ts';
import type { RecordingKind } from '../../jobs/recordings/files.ts';
import { Portable, type RunPaths } from '../../jobs/recordings/portable.ts';
import { type Mode, Tape } from '../../jobs/recordings/tape.ts';
import type { EvalDefinition } from '../../plugin/eval.ts';
import { isFile, relativePath } from '../../support/files.ts';
import { shellWord } from '../../support/text.ts';
import type { Bench, RecordingPlan } from './bench.ts';

export const ENDINGS: Record<RecordingKind, string> = { cassette: '.jsonl', steps: '.json' };

export const folderOf = (plan: RecordingPlan, kind: RecordingKind): string =>
  kind === 'cassette' ? plan.cassetteDir : plan.stepsDir;

export function runPaths({ plugin, pool, fake }: Bench): RunPaths {
  const homes = pool.servers.flatMap(({ spec, host }) => (host ? [[`home of ${spec.id}`, host.home]] : []));
  return {
    'plugin folder': plugin.dir,
    repository: plugin.root,
    ...Object.fromEntries(homes),
    ...(fake && { fake: fake.url }),
  };
}

export interface Tapes {
  cassette?: Tape;
  steps?: Tape;
}

/** Chooses, for the cases of one eval, what is replayed and what is recorded. */
export class TapeDeck {
  readonly #bench: Bench;
  readonly #evalName: string;
  readonly #definition: EvalDefinition;
  readonly #fileNames: Map<string, string>;
  #latest: Portable | undefined;

  constructor(bench: Bench, evalName: string, definition: EvalDefinition) {
    this.#bench = bench;
    this.#evalName = evalName;
    this.#definition = definition;
    this.#fileNames = fileNamesOf(definition.cases.map(({ name }) => name));
  }

  command(flag: string): string {
    return `${this.#bench.recordings.testCommand} --eval ${shellWord(this.#evalName)} ${flag}`;
  }

  /** `recordSteps` records a flow's steps again, whatever the flags say. */
  open(caseName: string, recordSteps = this.#bench.recordings.recordSteps): Tapes {
    const { mode } = this.#bench.recordings;
    const { kind } = this.#definition.target;
    if (kind === 'tool') return {};
    const hasSteps = kind === 'flow' && isFile(this.#file('steps', caseName));
    if (kind === 'agent' || !(recordSteps || (hasSteps && mode !== 'live')))
      return { cassette: this.#tape('cassette', caseName, mode) };
    if (!recordSteps && mode !== 'record')
      return { steps: this.#tape('steps', caseName, mode === 'mend' ? 'replay' : mode) };
    // The steps hold the agents' answers too, so a cassette is kept up but not begun.
    const forReal =
      mode === 'record' || mode === 'live' ? mode : isFile(this.#file('cassette', caseName)) ? 'mend' : 'live';
    return { steps: this.#tape('steps', caseName, 'record'), cassette: this.#tape('cassette', caseName, forReal) };
  }

  /** Replays the model's answers of an earlier run of the case, with its tools run for real. */
  again(caseName: string, exchanges: Exchange[]): Tapes {
    return { cassette: this.#tape('cassette', caseName, 'replay', exchanges) };
  }

  /** The same one until a server gets a new home. */
  #portable(): Portable {
    const paths = runPaths(this.#bench);
    if (!this.#latest || !isDeepStrictEqual(this.#latest.paths, paths)) this.#latest = new Portable(paths);
    return this.#latest;
  }

  #file(kind: RecordingKind, caseName: string): string {
    return join(
      folderOf(this.#bench.recordings, kind),
      this.#evalName,
      `${this.#fileNames.get(caseName)}${ENDINGS[kind]}`,
    );
  }

  #tape(kind: RecordingKind, caseName: string, mode: Mode, given?: Exchange[]): Tape {
    const file = this.#file(kind, caseName);
    const label = `its recording ${relativePath(this.#bench.plugin.dir, file)}`;
    const remedy = this.command(kind === 'steps' ? '--record-steps' : '--record-stale');
    return new Tape(
      { file, label, kind, mode, volatile: this.#definition.volatile, portable: () => this.#portable(), remedy },
      given,
    );
  }
}
