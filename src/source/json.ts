import type { Node } from 'jsonc-parser';
import { hasTooManyValues, isTooDeep, MAX_DEPTH, tryJson } from '../util/json.ts';
import { libraries } from '../util/on-demand.ts';
import { tooDeep, tooLarge, unlessTooWide } from './limits.ts';
import { type Doc, type Located, type Path, SourceNode } from './node.ts';
import { pasteProblem } from './paste-problem.ts';
import type { Place } from './place.ts';
import type { ProblemList, SourceProblem } from './problem.ts';
import type { SourceText } from './text.ts';

const CAUSES: Record<string, [cause: string, fix: string]> = {
  InvalidCommentToken: ['JSON has no comments', 'remove the comment'],
  CommaExpected: ['a comma is missing', 'add a comma before this'],
  ColonExpected: ['a colon is missing', 'add a colon after the key'],
  CloseBraceExpected: ['an object is never closed', 'add the missing }'],
  CloseBracketExpected: ['a list is never closed', 'add the missing ]'],
  PropertyNameExpected: ['a key should come next', 'remove the comma before this, or put the key in double quotes'],
  ValueExpected: ['a value should come next', 'add the value, or remove the comma before this'],
  EndOfFileExpected: ['there is more after the value ends', 'remove what follows, or check the braces above'],
  UnexpectedEndOfString: ['a string is never closed', 'close it on the same line, and write line breaks as \\n'],
  InvalidEscapeCharacter: ['a backslash starts no valid escape', 'write a backslash as \\\\'],
};

export function parseJson(source: SourceText, problems: ProblemList): SourceNode | undefined {
  const data = tryJson(source.text);
  if (data === undefined || isTooDeep(data)) {
    problems.push((data === undefined && pasteProblem(source)) || firstProblem(source));
    return undefined;
  }
  let tree: Node | undefined;
  const locate = (path: Path): Located => {
    const { findNodeAtLocation, parseTree } = libraries.jsonc();
    tree ??= parseTree(source.text);
    const found = tree && findNodeAtLocation(tree, [...path]);
    if (!found) return path.length > 0 ? locate(path.slice(0, -1)) : { value: 0 };
    return { key: found.parent?.type === 'property' ? found.parent.offset : undefined, value: found.offset };
  };
  let spelling: unknown;
  const spelled = () => (spelling ??= JSON.parse(withQuotedNumbers(source.text)));
  return unlessTooWide(new SourceNode({ source, syntax: 'json', data, locate, spelled }), problems);
}

function withQuotedNumbers(text: string): string {
  let quoted = '';
  let from = 0;
  libraries.jsonc().visit(text, {
    onLiteralValue(value, offset, length) {
      if (typeof value !== 'number') return;
      quoted += `${text.slice(from, offset)}"${text.slice(offset, offset + length)}"`;
      from = offset + length;
    },
  });
  return quoted + text.slice(from);
}

/** The keys that an object of a JSON file has for the second time. JSON allows that, and keeps only the last. */
export function repeatedKeys({ source, syntax }: Doc): { key: string; at: Place }[] {
  if (syntax !== 'json') return [];
  const repeated: { key: string; at: Place }[] = [];
  const open: Set<string>[] = [];
  libraries.jsonc().visit(source.text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      if (open.at(-1)?.has(key)) repeated.push({ key, at: source.placeAt(offset) });
      open.at(-1)?.add(key);
    },
  });
  return repeated;
}

/** `JSON.parse` words its errors differently in each Node.js version, and often gives no position. */
function firstProblem(source: SourceText): SourceProblem {
  const syntax = (offset: number, cause: string, fix: string): SourceProblem => ({
    rule: 'file.syntax',
    at: source.placeAt(offset),
    message: `the JSON does not parse: ${cause}`,
    fix,
  });
  if (source.text.trim() === '') return syntax(0, 'the file is empty', 'write its content, or delete it');
  if (hasTooManyValues(source.text)) return tooLarge(source.placeAt(0), 'it holds more than 2,000,000 values');
  let first = syntax(0, 'it holds a character that JSON does not allow', 'retype any unusual spaces and quotes');
  const { printParseErrorCode, visit } = libraries.jsonc();
  let depth = 0;
  const stop = (problem: SourceProblem): never => {
    first = problem;
    throw new Error('stop at the first problem');
  };
  const enter = (offset: number) => void (++depth > MAX_DEPTH && stop(tooDeep(source.placeAt(offset))));
  const leave = () => void depth--;
  const onError = (code: number, offset: number) => {
    const known = CAUSES[printParseErrorCode(code)];
    stop(syntax(offset, ...(known ?? ['this is not a JSON value', 'put keys and text in straight double quotes'])));
  };
  try {
    const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
    visit(source.text, visitor, { disallowComments: true });
  } catch {
    // Thrown by `stop`.
  }
  return first;
}
