import type { Place } from '../../../core/problem.ts';

/** The MCP server of a project in a language other than JavaScript and Python. */
export interface Program {
  name: string;
  version?: string;
  /** Where the project depends on its SDK. */
  at: Place;
  /** The command that builds and runs it in the project's folder. Its arguments come after these words. */
  words: string[];
  /** For a language that the gate does not build: its name, and the `build` that its projects usually have. */
  unbuilt?: { language: string; build: string };
}

/** The first line of a file's text that has a match. */
export function lineWith(pattern: RegExp, file: string, text: string): Place | undefined {
  const index = text.split('\n').findIndex((line) => pattern.test(line));
  return index < 0 ? undefined : { file, line: index + 1, column: 1 };
}

/** Of several programs, the one most likely to be the server: by its name, and then by that of its project. */
export function likeliest<Item extends { name: string }>(programs: Item[], project: string): Item | undefined {
  const scoreOf = ({ name }: Item) =>
    4 * Number(/mcp/i.test(name)) + 2 * Number(name === project) + Number(/server/i.test(name));
  return programs.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}
