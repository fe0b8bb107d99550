import type { Document, Node, YAMLError } from 'yaml';
import { messageOf } from '../util/errors.ts';
import { MAX_DEPTH, MAX_VALUES } from '../util/json.ts';
import { libraries } from '../util/on-demand.ts';
import { tooDeep, tooLarge, tooManyMarks, unlessTooWide } from './limits.ts';
import { type Located, type Path, SourceNode } from './node.ts';
import { pasteProblem } from './paste-problem.ts';
import type { ProblemFacts, ProblemList, SourceProblem } from './problem.ts';
import { quoteFix } from './quote-fix.ts';
import type { SourceText } from './text.ts';
import { yamlDocument } from './yaml-document.ts';
import { readYamlValues } from './yaml-values.ts';

/** Aliases of a long text are as much of a bomb as aliases of a long list. */
const CHARACTERS_A_VALUE = 32;

const FIXES: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'put the value in quotes if it holds ": ", or else line the key up with its neighbours',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  BAD_INDENT: 'line it up with its neighbours, and close any [ or { above it',
  BAD_DQ_ESCAPE: 'use single quotes, or write each backslash twice',
  BAD_SCALAR_START: 'put the value in quotes',
  MISSING_CHAR: 'add what is missing, or put the whole value in quotes',
};

/** Parses a YAML file, or the part of a file from `start` to `end`. */
export function parseYaml(
  source: SourceText,
  problems: ProblemList,
  start = 0,
  end = source.text.length,
): SourceNode | undefined {
  // Old Mac line ends become LF, which moves no offset.
  const text = source.text.slice(start, end).replace(/\r(?!\n)/g, '\n');
  const crowded = tooManyMarks(text, () => source.placeAt(start));
  if (crowded) return void problems.push(crowded);
  const parse = () => yamlDocument(text, { merge: true }, () => source.placeAt(start));
  const rootOf = (data: unknown, parsed?: Document | SourceProblem) => {
    const locatePath = (path: Path): Located => {
      parsed ??= parse();
      // A text that is too long for `yaml` has values, but no positions.
      return 'rule' in parsed ? { value: start } : locate(parsed, path, start);
    };
    let spelling: { data: unknown } | undefined;
    const spelled = () => {
      spelling ??= readYamlValues(text, 'failsafe') ?? { data: spelledData(parse(), source) };
      return spelling.data;
    };
    const root = new SourceNode({ source, syntax: 'yaml', data, span: [start, end], locate: locatePath, spelled });
    return unlessTooWide(root, problems);
  };
  const values = readYamlValues(text);
  if (values) return rootOf(values.data);
  const document = parse();
  if ('rule' in document) return void problems.push(document);
  const refuse = (offset: number, cause: string, fix: string): undefined => {
    const pasted = pasteProblem(source, start, end);
    if (pasted) return void problems.push(pasted);
    const edit = quoteFix(source, start + offset, end);
    const at = source.placeAt(start + offset);
    problems.push({
      rule: 'file.syntax',
      at,
      message: `the YAML does not parse: ${cause}`,
      fix: edit ? 'put the value in quotes' : fix,
      edit,
    });
  };
  const [error] = document.errors;
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) {
    problems.push(tooDeep(source.placeAt(start)));
    return undefined;
  }
  if (error)
    return refuse(error.pos[0], error.message, FIXES[error.code] ?? 'check the indentation and the quotes here');
  const excess = findExcess(document, (offset) => source.placeAt(start + offset));
  if (excess) {
    problems.push(excess);
    return undefined;
  }
  // What follows the frontmatter's document is for its host to judge.
  if (start === 0) problems.push(...secondDocument(source, document.range?.[2] ?? end));
  try {
    return rootOf(document.toJS({ maxAliasCount: -1 }), document);
  } catch (thrown) {
    return refuse(0, messageOf(thrown), 'merge (<<) only mappings');
  }
}

/** The first document is still read. Marks and comments after it lose nothing. */
function secondDocument(source: SourceText, firstEnd: number): SourceProblem[] {
  const rest = source.text.slice(firstEnd);
  const isEmpty = (line: string) => /^(---|\.\.\.)?\s*(#|$)/.test(line);
  if (rest.split(/[\r\n]/).every(isEmpty)) return [];
  return [
    {
      rule: 'file.syntax',
      at: source.placeAt(firstEnd),
      message: 'a second YAML document starts here, and only the first is read',
      fix: 'move it to a file of its own, or join it to the first',
    },
  ];
}

/** Changes the document, so it needs one of its own. */
function spelledData(document: Document | SourceProblem, source: SourceText): unknown {
  if ('rule' in document || findExcess(document, (offset) => source.placeAt(offset))) return undefined;
  libraries.yaml().visit(document, {
    Scalar(role, scalar) {
      if (role !== 'key' && ['number', 'boolean'].includes(typeof scalar.value)) scalar.value = scalar.source;
    },
  });
  return document.toJS({ maxAliasCount: -1 });
}

function locate(document: Document, path: Path, start: number): Located {
  const { isAlias, isMap, isNode, isScalar, isSeq } = libraries.yaml();
  const offsetOf = (node: unknown) => (isNode(node) && node.range ? start + node.range[0] : undefined);
  let node: unknown = document.contents;
  let found: Located = { value: offsetOf(node) ?? start };
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const key = offsetOf(pair?.key);
    const value = offsetOf(node) ?? key;
    if (value === undefined) break;
    found = { key, value };
  }
  return found;
}

/** Measures the document as if its aliases were written out, without writing them out. Finds repeated keys on the way. */
export function findExcess(document: Document, placeAt: SourceText['placeAt']): SourceProblem | undefined {
  const { isAlias, isCollection, isMap, isNode, isPair, isScalar } = libraries.yaml();
  type Extent = { values: number; depth: number };
  const anchors = new Map<string, { node: Node; extent: Extent }>();
  let excess: SourceProblem | undefined;
  const at = (node: Node) => placeAt(node.range?.[0] ?? 0);
  const refuse = (node: Node, cause: string, fix: string, facts?: ProblemFacts) => {
    excess ??= { rule: 'file.syntax', at: at(node), message: `the YAML does not parse: ${cause}`, fix, ...facts };
  };

  function measure(node: unknown, level: number): Extent {
    const extent = { values: 1, depth: 0 };
    if (excess || !isNode(node)) return extent;
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      // The library would search the document again for each alias.
      node.resolve = () => target?.node as ReturnType<typeof node.resolve>;
      const fix = 'put the value in quotes if it is text that starts with *';
      if (!target) refuse(node, `*${node.source} refers to an anchor that is not defined above it`, fix);
      return target?.extent ?? extent;
    }
    if (node.anchor) anchors.delete(node.anchor);
    if (isScalar(node) && node.range) extent.values += Math.floor((node.range[1] - node.range[0]) / CHARACTERS_A_VALUE);
    const children = isCollection(node) && level <= MAX_DEPTH ? node.items : [];
    const keys = new Set<unknown>();
    for (const { key } of children.filter(isPair)) {
      if (isMap(node) && isScalar(key) && keys.size === keys.add(key.value).size)
        refuse(key, 'Map keys must be unique', 'remove one of the two keys', { isRepeatedKey: true });
    }
    for (const child of children.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))) {
      const inner = measure(child, level + 1);
      extent.values += inner.values;
      extent.depth = Math.max(extent.depth, inner.depth + 1);
    }
    if (level + extent.depth > MAX_DEPTH) excess ??= tooDeep(at(node));
    if (extent.values > MAX_VALUES)
      excess ??= tooLarge(
        at(node),
        'its aliases expand to more than 2,000,000 values',
        'nest fewer aliases inside each other',
      );
    if (node.anchor) anchors.set(node.anchor, { node, extent });
    return extent;
  }

  measure(document.contents, 0);
  return excess;
}
