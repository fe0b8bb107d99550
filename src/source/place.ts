/** A position in a file. The path is absolute; lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });
