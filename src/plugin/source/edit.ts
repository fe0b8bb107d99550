import type { Spot } from './spot.ts';
import type { SourceText } from './text.ts';

export type Scalar = string | number | boolean;

/** What `lint --fix` does about a problem. It says what should change; lint/fix works out which bytes. */
export type Edit =
  /** Replaces a scalar, or adds the field and any mappings above it. */
  | { kind: 'set'; spot: Spot; value: Scalar }
  /** Adds to a list, which need not exist yet. */
  | { kind: 'append'; spot: Spot; value: Scalar }
  | { kind: 'rename'; spot: Spot; to: string }
  /** Takes out a field or an item of a list. */
  | { kind: 'remove'; spot: Spot }
  /** Puts a field's value under another key of the same file. */
  | { kind: 'move'; spot: Spot; to: Spot }
  /** Replaces the text between two offsets. */
  | { kind: 'text'; source: SourceText; start: number; end: number; text: string }
  /** Saves the file another way: as UTF-8 with no byte order mark, or with LF line ends. */
  | { kind: 'resave'; source: SourceText; as: 'plain-utf-8' | 'lf' };

/** An edit of a file's data, as against one of its text. */
export type DataEdit = Extract<Edit, { spot: Spot }>;

export const sourceOf = (edit: Edit): SourceText => ('spot' in edit ? edit.spot.doc.source : edit.source);
