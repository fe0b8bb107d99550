import type { Document, YAMLError } from 'yaml';
import type { Problem } from '../../report/problem.ts';
import { messageOf } from '../../support/errors.ts';
import { MAX_DEPTH } from '../../support/json.ts';
import { libraries } from '../../support/on-demand.ts';
import { MAX_VALUES, tooDeep } from './limits.ts';
import { pasteFault } from './paste-fault.ts';
import { parsePlainYaml } from './plain-yaml.ts';
import { quoteFix } from './quote-fix.ts';
import { type Located, type Path, Spot } from './spot.ts';
import type { SourceText } from './text.ts';

const FIXES: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'put the value in quotes if it holds ": ", or else line the key up with its neighbours',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  DUPLICATE_KEY: 'remove one of the two keys',
  MULTIPLE_DOCS: 'remove the --- line: a file holds one document',
  BAD_INDENT: 'line it up with its neighbours, and close any [ or { above it',
  BAD_DQ_ESCAPE: 'use single quotes, where a backslash is only a backslash',
  BAD_SCALAR_START: 'put the value in quotes',
  MISSING_CHAR: 'add what is missing, or put the whole value in quotes',
};

/** Parses a YAML file, or the part of a file from `start` to `end`. */
export function parseYaml(
  source: SourceText,
  problems: Problem[],
  start = 0,
  end = source.text.length,
): Spot | undefined {
  // Old Mac line ends become LF, which moves no offset.
  const text = source.text.slice(start, end).replace(/\r(?!\n)/g, '\n');
  const plain = parsePlainYaml(text, start);
  if (plain) return new Spot({ source, syntax: 'yaml', span: [start, end], ...plain });
  const document = libraries.yaml().parseDocument(text, { merge: true, prettyErrors: false, logLevel: 'silent' });
  const refuse = (offset: number, cause: string, fix: string): undefined => {
    const pasted = pasteFault(source, start, end);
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
  try {
    const data: unknown = document.toJS({ maxAliasCount: -1 });
    return new Spot({
      source,
      syntax: 'yaml',
      data,
      span: [start, end],
      locate: (path) => locate(document, path, start),
    });
  } catch (thrown) {
    return refuse(0, messageOf(thrown), 'merge (<<) only mappings');
  }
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

/** Measures the document as if its aliases were written out, without writing them out. */
function findExcess(document: Document, placeAt: SourceText['placeAt']): Problem | undefined {
  const { isAlias, isCollection, isNode, isPair } = libraries.yaml();
  type Extent = { values: number; depth: number };
  const anchors = new Map<string, Extent>();
  let excess: Problem | undefined;

  function measure(node: unknown, level: number): Extent {
    const extent = { values: 1, depth: 0 };
    if (excess || !isNode(node)) return extent;
    const at = () => placeAt(node.range?.[0] ?? 0);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) return target;
      const message = `the YAML does not parse: *${node.source} refers to no finished anchor above it`;
      excess = {
        rule: 'file.syntax',
        at: at(),
        message,
        fix: 'put the value in quotes if it is text that starts with *',
      };
      return extent;
    }
    if (node.anchor) anchors.delete(node.anchor);
    const children = isCollection(node) && level <= MAX_DEPTH ? node.items : [];
    for (const child of children.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))) {
      const inner = measure(child, level + 1);
      extent.values += inner.values;
      extent.depth = Math.max(extent.depth, inner.depth + 1);
    }
    if (level + extent.depth > MAX_DEPTH) excess ??= tooDeep(at());
    if (extent.values > MAX_VALUES) {
      const message = 'its aliases expand to more than 2,000,000 values';
      excess ??= { rule: 'file.unreadable', at: at(), message, fix: 'nest fewer aliases inside each other' };
    }
    if (node.anchor) anchors.set(node.anchor, extent);
    return extent;
  }

  measure(document.contents, 0);
  return excess;
}
