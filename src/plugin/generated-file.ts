import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Problem, startOf } from '../core/problem.ts';
import { newerFormat, UPGRADE } from '../core/stored.ts';
import { parseJson } from '../source/json.ts';
import type { SourceNode } from '../source/node.ts';
import { readText } from '../source/text.ts';
import { isFile, writeAtomic } from '../util/files.ts';
import type { JsonObject } from '../util/json.ts';
import { redactAll } from '../util/secrets.ts';
import { GENERATED } from './digest.ts';

/** One of the files that `test` writes. Each carries the name and version of its format in `schema`. */
export class GeneratedFile {
  readonly path: string;
  readonly exists: boolean;
  /** Its content, where it is ours and parses. */
  readonly node: SourceNode | undefined;
  /** Another program's, or a newer version's. It is never overwritten. */
  readonly foreign: boolean;
  readonly #schema: string;
  readonly #newer: string | undefined;

  constructor(pluginDir: string, kind: keyof typeof GENERATED) {
    this.path = join(pluginDir, GENERATED[kind]);
    this.#schema = `plugin-gate.${kind}.v1`;
    this.exists = isFile(this.path);
    const source = this.exists ? readText(this.path, []) : undefined;
    const node = source && parseJson(source, []);
    this.node = node?.at('schema').text === this.#schema ? node : undefined;
    this.#newer = newerFormat(node?.at('schema').text, this.#schema);
    // One of ours with a merge conflict in it no longer parses, and an empty one holds nothing to lose.
    const isDamagedOwn = !node && source && (source.text.includes(`"${this.#schema}"`) || source.text.trim() === '');
    this.foreign = this.exists && !this.node && !isDamagedOwn;
  }

  /** Compares the data, so that line ends and a formatter's layout do not count as a change. */
  holds(content: JsonObject): boolean {
    return isDeepStrictEqual(this.node?.value, JSON.parse(this.#text(content)));
  }

  /** Writes it if it changed and is ours, and says whether it did. */
  update(content: JsonObject): boolean {
    if (this.foreign || this.holds(content)) return false;
    writeAtomic(this.path, this.#text(content));
    return true;
  }

  foreignProblem(): Problem {
    return {
      rule: 'generated.foreign',
      at: startOf(this.path),
      message: `this file ${this.#newer ?? `is not in the format ${this.#schema}`}, so it is neither read nor rewritten`,
      fix: this.#newer ? UPGRADE : 'if oz0 wrote it, use the oz0 runtime; or delete it and run plugin-gate test',
    };
  }

  #text(content: JsonObject): string {
    return `${JSON.stringify({ schema: this.#schema, ...redactAll(content) }, null, 2)}\n`;
  }
}
