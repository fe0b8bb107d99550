import type { TraceEvent } from '../../core/trace.ts';
import { withoutLineNumbers } from '../../stages/evals/sessions/anchors.ts';
import { editOf, WRITTEN } from '../../stages/evals/sessions/edits.ts';
import { SeenText } from '../../stages/evals/sessions/seen-text.ts';
import { objectOf } from '../../util/json.ts';

/** A shorter line may be in any file, and a longer one is tiresome to read. */
const QUOTE = { shortest: 12, longest: 200 };
const MOST = { quotes: 20, lines: 200 };

export interface QuotedWrite {
  tool: string;
  argument: string;
  quote: string;
}

/** Finds the calls that write a file with text which the session has read. They have no old text for `anchored` to check. */
export class QuotedWrites {
  readonly #found: QuotedWrite[] = [];
  /** By an argument's name, whether all of its text was read in every call. */
  readonly #isWhole = new Map<string, boolean>();
  readonly #read = new SeenText();
  readonly #edits = new Set<string>();

  see(event: TraceEvent): void {
    if (event.type === 'result' && !this.#edits.delete(event.id) && event.ok)
      this.#read.add(withoutLineNumbers(event.text));
    if (event.type !== 'call') return;
    const edit = editOf(event);
    if (edit) this.#edits.add(event.id);
    const input = objectOf(event.input);
    for (const argument of edit ? WRITTEN : []) {
      const text = input[argument];
      if (typeof text !== 'string' || text.trim() === '') continue;
      this.#isWhole.set(argument, this.#isWhole.get(argument) !== false && this.#read.has(text));
      if (edit?.quotes.length === 0 && this.#found.length < MOST.quotes) this.#findQuote(event.name, argument, text);
    }
  }

  /** `args` are wholly quotes wherever they stand. */
  finish(): { args: string[]; quotes: QuotedWrite[] } {
    this.#read.close();
    const args = [...this.#isWhole].filter(([, isWhole]) => isWhole).map(([argument]) => argument);
    return { args, quotes: this.#found.filter(({ argument }) => !args.includes(argument)) };
  }

  #findQuote(tool: string, argument: string, text: string): void {
    const lines = text.split('\n', MOST.lines).map((line) => line.trim().slice(0, QUOTE.longest));
    const longestFirst = lines.filter(({ length }) => length >= QUOTE.shortest).sort((a, b) => b.length - a.length);
    const quote = longestFirst.find((line) => this.#read.has(line));
    if (quote !== undefined) this.#found.push({ tool, argument, quote });
  }
}
