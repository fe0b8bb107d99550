import type { Edit } from './edit.ts';
import type { rules } from './rules.ts';

/** A position in a file. The path is absolute; lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

/** The part of core's `Problem` that reading a file can give. */
export interface SourceProblem {
  rule: keyof typeof rules;
  at: Place;
  message: string;
  fix: string;
  edit?: Edit;
}

/** Where a reader adds its problems. Any list of `Problem` will do. */
export type ProblemList = Pick<SourceProblem[], 'push'>;
