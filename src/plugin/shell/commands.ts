// What a line of shell runs, as far as can be told without running it.
import type { Command, SyntaxNode, Word } from 'unbash';
import { libraries } from '../../util/on-demand.ts';

const LONGEST = 20_000;
/** The fields of the parser's nodes that lead to further commands, in the order in which those run. */
const CHILDREN =
  'prefix name args value parts script clause then elif else items body commands command redirects target';

export interface ShellLine {
  /** Every node, each before those inside it. */
  nodes: SyntaxNode[];
  /** Why bash would refuse it. */
  error?: string;
}

export function parseShell(text: string): ShellLine {
  if (text.length > LONGEST) return { nodes: [] };
  const script = libraries.unbash().parse(text);
  return { nodes: withDescendants(script), error: script.errors?.[0]?.message };
}

function withDescendants(node: SyntaxNode): SyntaxNode[] {
  const children = CHILDREN.split(' ').flatMap((field) => Reflect.get(node, field) ?? []);
  return [node, ...children.filter((child) => typeof child === 'object').flatMap(withDescendants)];
}

export const commandsIn = ({ nodes }: ShellLine): Command[] => nodes.filter((node) => node.type === 'Command');

const wordsOf = ({ name, args }: Command): Word[] => [name ?? [], args].flat().filter((word) => word.type === 'Word');

/** Each simple command as its words, without their quotes. Variables stay as they are written. */
export const simpleCommands = (text: string): string[][] =>
  commandsIn(parseShell(text)).map((command) => wordsOf(command).map(({ value }) => value));

/** The words of a line in which only spaces and quotes are special. `C:\a`, `${NAME}` and `a&b` stay as written. */
export function splitWords(line: string): string[] {
  // The shell's other signs are percent-encoded while the parser reads the line.
  const encoded = line.trim().replace(/[\\$`&|;<>(){}[\]#=!%]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  // After another word, a program such as `time` is no keyword.
  return simpleCommands(`run ${encoded}`).flat().slice(1).map(decodeURIComponent);
}

/** The line with double quotes around each of these variables that stands bare in a word. */
export function withQuoted(text: string, variable: RegExp): string {
  const parts = commandsIn(parseShell(text))
    .flatMap((command) => [
      ...wordsOf(command),
      ...command.redirects.flatMap((each) => ('target' in each && each.target) || []),
    ])
    .flatMap((word) => word.parts ?? [])
    .filter((part) => part.type.endsWith('Expansion') && variable.test(part.text))
    .filter(({ pos, end, text: written }) => text.slice(pos, end) === written)
    .sort((a, b) => b.pos - a.pos);
  return parts.reduce(
    (line, { pos, end, text: written }) => `${line.slice(0, pos)}"${written}"${line.slice(end)}`,
    text,
  );
}
