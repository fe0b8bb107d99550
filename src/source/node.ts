import { scalarText } from '../util/json.ts';
import type { Place } from './place.ts';
import type { SourceText } from './text.ts';

export type Path = readonly (string | number)[];

/** Offsets in the file's text. An item of a list has no key. */
export interface Located {
  key?: number;
  value: number;
}

/** A parsed file: its data, and where each part of the data was written. */
export interface Doc {
  source: SourceText;
  syntax: 'yaml' | 'json' | 'toml';
  data: unknown;
  /** The part of the file that was parsed, where that is not all of it. */
  span?: [start: number, end: number];
  /** Where the value at `path` is, or else the nearest thing above it that exists. */
  locate(path: Path): Located;
  /** The same data, with each number and boolean as the text that stands in the file. */
  spelled?(): unknown;
}

/** One part of a parsed file, whether it exists or not. Its position is looked up only when a finding needs it. */
export class SourceNode {
  readonly doc: Doc;
  readonly path: Path;

  constructor(doc: Doc, path: Path = []) {
    this.doc = doc;
    this.path = path;
  }

  at(...path: Path): SourceNode {
    return new SourceNode(this.doc, [...this.path, ...path]);
  }

  get file(): string {
    return this.doc.source.file;
  }

  get parent(): SourceNode {
    return new SourceNode(this.doc, this.path.slice(0, -1));
  }

  get value(): unknown {
    return this.path.reduce<unknown>((inner, step) => child(inner, step), this.doc.data);
  }

  /** The value where it is text. With `items` and `entries`, this reads a file that may have any shape. */
  get text(): string | undefined {
    const { value } = this;
    return typeof value === 'string' ? value : undefined;
  }

  /** A scalar as its author typed it: `19.90`, `00501` and `True` are not 19.9, 501 and true. */
  get written(): string {
    const { value } = this;
    if (typeof value !== 'number' && typeof value !== 'boolean') return scalarText(value);
    const spelling = this.path.reduce<unknown>((inner, step) => child(inner, step), this.doc.spelled?.());
    return typeof spelling === 'string' ? spelling : String(value);
  }

  get items(): SourceNode[] {
    const { value } = this;
    return Array.isArray(value) ? value.map((_, index) => this.at(index)) : [];
  }

  get entries(): [string, SourceNode][] {
    const { value } = this;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return [];
    return Object.keys(value).map((key) => [key, this.at(key)]);
  }

  /** The values of a mapping. */
  get members(): SourceNode[] {
    return this.entries.map(([, member]) => member);
  }

  /** Every text in or below it. */
  get textsBelow(): SourceNode[] {
    return this.text === undefined ? [...this.items, ...this.members].flatMap(({ textsBelow }) => textsBelow) : [this];
  }

  /** A list of scalars, each as text. */
  get texts(): string[] {
    return this.items.map((item) => scalarText(item.value));
  }

  /** A mapping of scalars, each as text. */
  get textsByKey(): Record<string, string> {
    return Object.fromEntries(this.entries.map(([key, entry]) => [key, scalarText(entry.value)]));
  }

  /** Positions stay behind when definitions are sent to another process. */
  toJSON(): undefined {
    return undefined;
  }

  /** Where its key starts, or the value itself in a list. */
  get place(): Place {
    const find = () => {
      const { key, value } = this.doc.locate(this.path);
      return this.doc.source.placeAt(key ?? value);
    };
    // Most places are only kept in case of a finding, and looking one up may take a second parse.
    let found: Place | undefined;
    const place = () => (found ??= find());
    return {
      file: this.file,
      get line() {
        return place().line;
      },
      get column() {
        return place().column;
      },
    };
  }

  get valuePlace(): Place {
    return this.doc.source.placeAt(this.doc.locate(this.path).value);
  }

  /** As users write it: `tools[0].id`. */
  get label(): string {
    const steps = this.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
    return steps.join('').replace(/^\./, '');
  }
}

function child(inner: unknown, step: string | number): unknown {
  if (typeof inner !== 'object' || inner === null || !Object.hasOwn(inner, step)) return undefined;
  return (inner as Record<string | number, unknown>)[step];
}
