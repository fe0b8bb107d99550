import { stringify } from 'yaml';
import type { EventOf, TraceEvent } from '../../core/trace.ts';
import { AnchorWatcher } from '../../stages/evals/sessions/anchors.ts';
import { editOf, segmentsOf } from '../../stages/evals/sessions/edits.ts';
import { WriteWatcher } from '../../stages/evals/sessions/writes.ts';
import { CannotRun } from '../../util/errors.ts';
import { objectOf } from '../../util/json.ts';
import { matchesCall } from '../../util/names.ts';
import { listSome } from '../../util/text.ts';
import { QuotedWrites } from './quoted-writes.ts';

/** A starter is for a person to read and trim. */
const MOST = { order: 200, with: 20, writes: 20 };
const PREFIX = 48;
/** Prose and file contents differ from one good session to the next. */
const NOT_PINNED = /^(contents?|description|prompt|text|input|patch|new_?|old_?|file_text|explanation)/i;

export interface StarterOptions {
  trace: string;
  name: string;
  tools?: string[];
  order: boolean;
  anchor: boolean;
}

/** Watches a recording, and writes an eval that it passes. */
export class Starter {
  /** What was asked for and left out, for the user to know. */
  readonly notes: string[] = [];
  readonly #options: StarterOptions;
  readonly #names = new Set<string>();
  readonly #order: string[] = [];
  readonly #with = new Map<string, object>();
  readonly #writes = new Map<string, WriteWatcher>();
  readonly #anchors: AnchorWatcher | undefined;
  readonly #quotedWrites: QuotedWrites | undefined;

  constructor(options: StarterOptions) {
    this.#options = options;
    this.#anchors = options.anchor ? new AnchorWatcher({ sources: [], args: [] }) : undefined;
    this.#quotedWrites = options.anchor ? new QuotedWrites() : undefined;
  }

  see(event: TraceEvent): void {
    if (event.type === 'call' && !event.blocked) this.#seeCall(event);
    for (const watcher of [this.#anchors, this.#quotedWrites, ...this.#writes.values()]) watcher?.see(event);
  }

  text(): string {
    const { trace, name, tools, order } = this.#options;
    const names = [...this.#names];
    const absent = tools?.find((tool) => !names.some((each) => matchesCall(tool, each)));
    if (absent) throw new CannotRun(`${trace} has no call of ${absent}. Its calls are of ${listSome(names, 20)}.`);
    if (names.length === 0) throw new CannotRun(`${trace} has no tool calls, so there is nothing to expect of it.`);
    const writes = [...this.#writes].filter(([, watcher]) => watcher.mismatches().length === 0).map(([path]) => path);
    const { args = [], quotes = [] } = this.#quotedWrites?.finish() ?? {};
    const pinned = quotes.map(({ tool, argument, quote }) => ({ tool, args_contain: { [argument]: quote } }));
    const entries = [...this.#with.values(), ...pinned.filter(({ tool }) => this.#isChosen(tool))];
    const calls = {
      include: names.filter((each) => this.#isChosen(each)),
      order: order && this.#order.length > 1 ? this.#order : undefined,
      with: entries.length > 0 ? entries : undefined,
      writes: writes.length > 0 ? writes : undefined,
      anchored: this.#anchored(args),
    };
    return `# A starter: keep what every good session must do, and delete the rest.\n${stringify({ trace, cases: [{ name, expect: { calls } }] }, { lineWidth: 0 })}`;
  }

  #isChosen(name: string): boolean {
    return this.#options.tools?.some((tool) => matchesCall(tool, name)) ?? true;
  }

  #seeCall(call: EventOf<'call'>): void {
    this.#names.add(call.name);
    if (!this.#isChosen(call.name)) return;
    if (this.#order.length < MOST.order) this.#order.push(call.name);
    const edit = editOf(call);
    // The folders above differ from one machine to the next.
    for (const path of (edit?.paths ?? []).map(lastSegment)) {
      if (path && !this.#writes.has(path) && this.#writes.size < MOST.writes)
        this.#writes.set(path, new WriteWatcher([path]));
    }
    const pinned = Object.entries(edit ? {} : objectOf(call.input)).flatMap(([key, value]) => {
      const text = typeof value === 'object' ? '' : String(value);
      const part = /path$|^file$/i.test(key)
        ? lastSegment(text)
        : [...(text.split('\n')[0] ?? '')].slice(0, PREFIX).join('');
      return part.trim() && !NOT_PINNED.test(key) ? [[key, part]] : [];
    });
    const entry = { tool: call.name, args_contain: Object.fromEntries(pinned) };
    if (pinned.length > 0 && this.#with.size < MOST.with) this.#with.set(JSON.stringify(entry), entry);
  }

  #anchored(args: string[]): true | { args: string[] } | undefined {
    if (!this.#anchors) return undefined;
    const mismatch = this.#anchors.mismatches().find(({ call }) => call !== undefined || args.length === 0);
    if (!mismatch) return args.length > 0 ? { args } : true;
    this.notes.push(`anchored is left out, because the recording would fail it: ${mismatch.reason}.`);
    return undefined;
  }
}

const lastSegment = (path: string): string => segmentsOf(path).at(-1) ?? '';
