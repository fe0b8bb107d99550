import type { EventOf, TraceEvent } from '../../../core/trace.ts';
import type { Anchored } from '../../../plugin/expect.ts';
import { shown } from '../../../util/difference.ts';
import { dropOldest } from '../../../util/drop-oldest.ts';
import { isObject } from '../../../util/json.ts';
import type { Mismatch, Watcher } from '../mismatch.ts';
import { editOf } from './edits.ts';
import { SeenText } from './seen-text.ts';

/** What reading tools put before each line: `  12→`, `12\t` or `12|`. */
const LINE_NUMBER = /^ *\d+(→|\t|\|)/gm;
export const withoutLineNumbers = (text: string): string => text.replace(LINE_NUMBER, '');

/** Calls that are never answered must not pile up. */
const MOST_PENDING = 200;

const NOTHING_QUOTED: Mismatch = {
  field: ['calls', 'anchored'],
  reason: 'anchored had nothing to check, since no call quotes a file',
  expected: 'an edit that quotes the text which it replaces',
  actual: 'no such edit',
  fix: 'if a tool of yours takes a quote, name that argument: anchored: { args: [NAME] }; otherwise remove anchored',
};

/** `calls.anchored`: each quote is in an earlier answer of a tool, in what the session wrote, or in a named file. */
export class AnchorWatcher implements Watcher {
  readonly #args: string[];
  readonly #seen = new SeenText();
  /** The texts of edits whose results are still to come. */
  readonly #pending = new Map<string, string[]>();
  #hasResults = false;
  #hasQuotes = false;
  #mismatch: Mismatch | undefined;

  constructor({ sources, args }: Anchored) {
    this.#args = args;
    for (const text of sources) this.#seen.add(text);
  }

  see(event: TraceEvent): void {
    if (this.#mismatch) return;
    if (event.type === 'call') this.#seeCall(event);
    if (event.type !== 'result') return;
    this.#hasResults = true;
    // An edit's own answer may repeat its quote, so what it wrote is taken in its place.
    const texts = this.#pending.get(event.id) ?? [withoutLineNumbers(event.text)];
    this.#pending.delete(event.id);
    for (const text of event.ok ? texts : []) this.#seen.add(text);
  }

  suspects(callId: string): boolean {
    return this.#mismatch?.call === callId;
  }

  mismatches(): Mismatch[] {
    this.#seen.close();
    if (!this.#hasQuotes) return [NOTHING_QUOTED];
    if (!this.#mismatch) return [];
    const fix = this.#hasResults
      ? undefined
      : 'if this kind of recording has no tool results, list the files that were read: anchored: [FILE]';
    return [{ ...this.#mismatch, fix }];
  }

  #seeCall(call: EventOf<'call'>): void {
    const edit = editOf(call);
    const named = this.#args
      .map((name) => isObject(call.input) && call.input[name])
      .filter((value) => typeof value === 'string');
    if (edit) this.#pending.set(call.id, edit.texts);
    dropOldest(this.#pending, MOST_PENDING);
    const quotes = [...(edit?.quotes ?? []), ...named];
    this.#hasQuotes ||= quotes.length > 0;
    // A later part of one edit may quote what an earlier part wrote.
    const ownText = (index: number) => (index < (edit?.quotes.length ?? 0) ? (edit?.texts.slice(0, index) ?? []) : []);
    const loose = quotes.find(
      (quote, index) => !this.#seen.has(quote) && !ownText(index).some((text) => text.includes(quote)),
    );
    if (loose === undefined) return;
    const reason = `${call.name}${edit?.paths[0] ? ` of ${edit.paths[0]}` : ''} quotes text that was not read before it`;
    this.#mismatch = {
      field: ['calls', 'anchored'],
      reason,
      expected: 'a quote of an earlier read',
      actual: shown(loose),
      call: call.id,
    };
  }
}
