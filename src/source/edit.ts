import type { JsonObject } from '../util/json.ts';
import type { SourceNode } from './node.ts';
import type { SourceText } from './text.ts';

export type Scalar = string | number | boolean;

/** What `lint --fix` does about a problem. It says what should change; fix/ works out which bytes. */
export type Edit =
  /** Replaces a scalar, or adds the field and any mappings above it. */
  | { kind: 'set'; node: SourceNode; value: Scalar }
  /** Adds to a list, which need not exist yet. */
  | { kind: 'append'; node: SourceNode; value: Scalar | JsonObject }
  | { kind: 'rename'; node: SourceNode; to: string }
  /** Takes out a field or an item of a list. */
  | { kind: 'remove'; node: SourceNode }
  /** Puts a field's value under another key of the same file. */
  | { kind: 'move'; node: SourceNode; to: SourceNode }
  /** Replaces the text between two offsets. */
  | { kind: 'text'; source: SourceText; start: number; end: number; text: string }
  /** Saves the file another way: as UTF-8 with no byte order mark, or with LF line ends. */
  | { kind: 'resave'; source: SourceText; as: 'plain-utf-8' | 'lf' };

/** An edit of a file's data, as against one of its text. */
export type DataEdit = Extract<Edit, { node: SourceNode }>;

export const sourceOf = (edit: Edit): SourceText => ('node' in edit ? edit.node.doc.source : edit.source);
