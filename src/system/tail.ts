import { stripVTControlCharacters } from 'node:util';
import { redact } from '../util/secrets.ts';

const KEPT = 64 * 1024;
const SHOWN_LINES = 20;
const SHOWN_LENGTH = 2000;

/** The end of a child's output, in bounded memory. */
export class Tail {
  #text = '';

  add(chunk: string): void {
    this.#text += chunk;
    if (this.#text.length > 2 * KEPT) this.#text = this.#text.slice(-KEPT);
  }

  /** Without colours, secrets, empty lines, and the frames of Node.js itself, which would crowd out the cause. */
  get lines(): string[] {
    return redact(stripVTControlCharacters(this.#text))
      .split(/\r?\n|\r/)
      .filter((line) => line.trim() && !/ {4}at (.{0,200} \()?node:/.test(line));
  }

  get lastLine(): string | undefined {
    return this.lines.at(-1);
  }

  /** The last or the first lines under a heading, or undefined where there was no output. */
  show(heading: string, part: 'end' | 'start' = 'end'): string | undefined {
    const { lines } = this;
    if (lines.length === 0) return undefined;
    if (part === 'start') return `${heading}:\n${lines.join('\n').slice(0, SHOWN_LENGTH)}`;
    return `${heading}:\n${lines.slice(-SHOWN_LINES).join('\n').slice(-SHOWN_LENGTH)}`;
  }
}
