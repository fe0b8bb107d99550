import { statSync } from 'node:fs';
import { pathsOf } from '../core/options.ts';
import type { Input } from '../core/report.ts';
import { digestOfInput } from '../plugin/digest.ts';
import { type InputContext, inputsBesideEvals, inputsOf } from '../plugin/inputs/inputs.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { relativePath } from '../util/files.ts';

/** Equals no digest, so a report that has it never verifies. */
const EDITED = 'edited during the run';

/** The plugins' `inputs` for the report, as they are when this is made. */
export class InputDigests {
  readonly #context: InputContext;
  readonly #outputs: string[];
  readonly #made = Date.now();
  readonly #digests = new Map<string, string | undefined>();

  constructor(plugins: Plugin[], context: InputContext) {
    this.#context = context;
    this.#outputs = pathsOf(context.options, 'written', context.cwd);
    // Evals are read while the servers start, so the files that they name are known only later.
    const known = new Set(plugins.flatMap((plugin) => inputsBesideEvals(plugin, context)));
    for (const path of known) this.#digests.set(path, digestOfInput(path, this.#outputs));
  }

  of(plugin: Plugin): Input[] {
    return inputsOf(plugin, this.#context).flatMap((path) => {
      if (!this.#digests.has(path)) this.#digests.set(path, this.#lateDigest(path));
      const digest = this.#digests.get(path);
      return digest === undefined ? [] : { path: relativePath(plugin.root, path), digest };
    });
  }

  #lateDigest(path: string): string | undefined {
    const digest = digestOfInput(path, this.#outputs);
    if (digest === undefined) return undefined;
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    // A time in the future is another machine's clock, and no edit.
    return changed > this.#made + 1 && changed <= Date.now() + 1 ? EDITED : digest;
  }
}
