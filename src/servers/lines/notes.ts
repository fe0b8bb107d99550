// What a server's processes and the gate leave for each other in the folder of one start.

/** One JSON object a line. Python's preload has this name too. */
export const NOTES = 'notes';
/** The gate makes this to have Node.js save now. */
export const SAVE_REQUEST = 'save';
/** Ends the name of a file that a Node.js process removes once it has saved. */
export const UNSAVED = '.unsaved';

/** From Node.js. */
export interface ScriptNote {
  url: string;
  /** Where that differs from the file's. */
  text?: string;
  /** Each is a start, an end, and how often that part ran. A later one lies inside earlier ones, and overrules them. */
  ranges: number[][];
}

/** From Python. */
export interface FileNote {
  file: string;
  /** Those that have code. */
  lines?: number[];
  reached?: number[];
}
