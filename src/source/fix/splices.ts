// Works out which bytes an edit changes. JSON is read as the YAML that it also is.
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { JsonObject } from '../../util/json.ts';
import type { DataEdit, Scalar } from '../edit.ts';
import type { Doc, Path } from '../node.ts';

export interface Splice {
  start: number;
  end: number;
  text: string;
}

type Collection = YAMLMap | YAMLSeq;

/** Each field of a mapping, as one line of YAML. */
export function writeFields(value: JsonObject): string[] {
  const style = { collectionStyle: 'flow', lineWidth: 0, compat: 'yaml-1.1', aliasDuplicateObjects: false } as const;
  return Object.entries(value).map(([name, field]) => {
    const written = stringify(field, style).trimEnd();
    return `${name}: ${written.includes('\n') ? JSON.stringify(field) : written}`;
  });
}

export class Splicer {
  readonly #text: string;
  readonly #isJson: boolean;
  readonly #offset: number;
  readonly #document;
  readonly #newline: string;

  constructor({ source, syntax, span }: Doc) {
    this.#offset = span?.[0] ?? 0;
    this.#text = source.text.slice(...(span ?? []));
    this.#isJson = syntax === 'json';
    this.#document = parseDocument(this.#text.replace(/\r(?!\n)/g, '\n'), { merge: true, uniqueKeys: false });
    this.#newline = /\r\n?|\n/.exec(source.text)?.[0] ?? '\n';
  }

  /** Undefined where the file is written in a way that this edit cannot keep. */
  plan(edit: DataEdit): Splice[] | undefined {
    const splices = this.#plan(edit);
    if (!splices.every((splice) => splice !== undefined)) return undefined;
    return splices.map(({ start, end, text }) => ({ start: start + this.#offset, end: end + this.#offset, text }));
  }

  #plan(edit: DataEdit): (Splice | undefined)[] {
    const { path } = edit.node;
    const item = this.#item(path);
    const yamlNode = isPair(item) ? item.value : item;
    switch (edit.kind) {
      case 'set':
        return [
          item
            ? this.#replace(yamlNode, edit.value, this.#isFlow(path.slice(0, -1)))
            : this.#add(path, this.#write(edit.value)),
        ];
      case 'append':
        if (typeof edit.value === 'object')
          return [isSeq(yamlNode) ? this.#insert(yamlNode, this.#writeMapping(edit.value, yamlNode)) : undefined];
        if (isSeq(yamlNode)) return [this.#insert(yamlNode, this.#write(edit.value, yamlNode.items.at(-1)))];
        return [item ? undefined : this.#add(path, `[${this.#write(edit.value)}]`)];
      case 'rename':
        return [isPair(item) ? this.#replace(item.key, edit.to) : undefined];
      case 'remove':
        return [this.#remove(path)];
      case 'move': {
        const written =
          isNode(yamlNode) && (!isCollection(yamlNode) || yamlNode.flow)
            ? this.#text.slice(start(yamlNode), end(yamlNode))
            : '';
        return written && !/[\r\n]/.test(written) && !this.#item(edit.to.path)
          ? [this.#remove(path), this.#add(edit.to.path, written)]
          : [undefined];
      }
    }
  }

  #nodeAt(path: Path): unknown {
    const item = path.length === 0 ? this.#document.contents : this.#item(path);
    const yamlNode = isPair(item) ? item.value : item;
    return isAlias(yamlNode) ? yamlNode.resolve(this.#document) : yamlNode;
  }

  #isFlow(path: Path): boolean {
    const yamlNode = this.#nodeAt(path);
    return isCollection(yamlNode) && yamlNode.flow === true;
  }

  /** A mapping's pair or a list's item. */
  #item(path: Path): Pair | Node | undefined {
    const parent = this.#nodeAt(path.slice(0, -1));
    const step = path.at(-1);
    if (isSeq(parent)) return parent.items[Number(step)] as Node | undefined;
    return isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
  }

  /** A scalar on one line, quoted as `like` is. */
  #write(value: Scalar, like?: unknown, inFlow = true): string {
    const style = isScalar(like) ? like.type : undefined;
    if (this.#isJson || typeof value !== 'string' || style === 'QUOTE_DOUBLE' || /[\r\n]/.test(value))
      return JSON.stringify(value);
    const isPlain =
      style !== 'QUOTE_SINGLE' &&
      stringify([value], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }) === `[${value}]\n`;
    const wasPlain = style === 'PLAIN' && stringify(value, { lineWidth: 0 }) === `${value}\n` && !inFlow;
    return isPlain || wasPlain ? value : `'${value.replaceAll("'", "''")}'`;
  }

  /** As an item of `list`: a line for each field, unless the list is in brackets. */
  #writeMapping(value: JsonObject, list: YAMLSeq): string {
    if (this.#isJson || list.flow) return JSON.stringify(value);
    return writeFields(value).join(this.#newline + ' '.repeat(this.#column(start(list)) + 2));
  }

  #replace(yamlNode: unknown, value: Scalar, inFlow = true): Splice | undefined {
    if (!isScalar(yamlNode) && !isAlias(yamlNode)) return undefined;
    const from = start(yamlNode);
    const to = this.#contentEnd(yamlNode);
    return {
      start: from,
      end: Math.max(from, to),
      text: (this.#text[from - 1] === ':' && !this.#isJson ? ' ' : '') + this.#write(value, yamlNode, inFlow),
    };
  }

  /** Adds a field to the deepest mapping of its path that exists. */
  #add(path: Path, written: string): Splice | undefined {
    let depth = path.length - 1;
    while (depth > 0 && !this.#item(path.slice(0, depth))) depth--;
    const parent = this.#nodeAt(path.slice(0, depth));
    if (!isMap(parent)) return undefined;
    const keys = path.slice(depth).map((key) => this.#write(String(key)));
    if (parent.flow)
      return this.#insert(
        parent,
        keys.reduceRight(
          (inner, key, i) => (i === keys.length - 1 ? `${key}: ${inner}` : `${key}: { ${inner} }`),
          written,
        ),
      );
    const step = /^( +)[^\s#-]/m.exec(this.#text)?.[1]?.length === 4 && !/^ {2}\S/m.test(this.#text) ? 4 : 2;
    const lines = keys.map(
      (key, i) => `${i === 0 ? '' : ' '.repeat(this.#column(start(parent.items[0])) + i * step)}${key}:`,
    );
    return this.#insert(parent, `${lines.join(this.#newline)} ${written}`);
  }

  #insert(parent: Collection, written: string): Splice {
    const last = parent.items.at(-1);
    const at = (offset: number, text: string) => ({ start: offset, end: offset, text });
    if (!last) return at(start(parent) + 1, written);
    if (parent.flow) {
      const before = this.#text.slice(this.#lineStart(start(last)), start(last));
      return at(this.#contentEnd(last), `,${before.trim() === '' ? this.#newline + before : ' '}${written}`);
    }
    const indent = ' '.repeat(this.#column(isSeq(parent) ? start(parent) : start(parent.items[0])));
    return at(this.#lineEnd(this.#contentEnd(last)), `${this.#newline}${indent}${isSeq(parent) ? '- ' : ''}${written}`);
  }

  #remove(path: Path): Splice | undefined {
    const parent = this.#nodeAt(path.slice(0, -1));
    const item = this.#item(path);
    if (!isCollection(parent) || !item) return undefined;
    const items: unknown[] = parent.items;
    const before = items[items.indexOf(item) - 1];
    const after = items[items.indexOf(item) + 1];
    const from = !parent.flow && isSeq(parent) ? this.#text.lastIndexOf('-', start(item) - 1) : start(item);
    const to = this.#contentEnd(item);
    const cut = (cutFrom: number, cutTo: number) =>
      /\s#/.test(this.#text.slice(cutFrom, from) + this.#text.slice(to, cutTo))
        ? undefined
        : { start: cutFrom, end: cutTo, text: '' };
    if (parent.flow) return after ? cut(from, start(after)) : cut(before ? this.#contentEnd(before) : from, to);
    if (items.length === 1) return { start: from, end: to, text: isSeq(parent) ? ' []' : '{}' };
    const lineStart = this.#lineStart(from);
    const lineEnd = this.#lineEnd(to);
    // The first key of a list's item shares its line with the dash.
    if (this.#text.slice(lineStart, from).trim() !== '') return after ? cut(from, start(after)) : undefined;
    const comment = this.#text.slice(to, lineEnd).trimStart();
    if (comment) return { start: from, end: lineEnd - comment.length, text: '' };
    const breakBefore = /(\r\n?|\n)$/.exec(this.#text.slice(Math.max(0, lineStart - 2), lineStart))?.[0];
    return breakBefore
      ? { start: lineStart - breakBefore.length, end: lineEnd, text: '' }
      : { start: 0, end: lineEnd + this.#newline.length, text: '' };
  }

  /** Where an item's own text ends, before any comment or empty line. */
  #contentEnd(item: unknown): number {
    if (isPair(item)) return this.#contentEnd(item.value ?? item.key);
    if (isCollection(item) && !item.flow) return this.#contentEnd(item.items.at(-1));
    let offset = end(item);
    while (offset > 0 && /\s/.test(this.#text[offset - 1] ?? '')) offset--;
    return offset;
  }

  #lineStart(offset: number): number {
    let at = offset;
    while (at > 0 && !/[\r\n]/.test(this.#text[at - 1] ?? '')) at--;
    return at;
  }

  #lineEnd(offset: number): number {
    let at = offset;
    while (at < this.#text.length && !/[\r\n]/.test(this.#text[at] ?? '')) at++;
    return at;
  }

  #column(offset: number): number {
    return offset - this.#lineStart(offset);
  }
}

function start(item: unknown): number {
  if (isPair(item)) return start(item.key);
  return isNode(item) ? (item.range?.[0] ?? 0) : 0;
}

const end = (item: unknown): number => (isNode(item) ? (item.range?.[1] ?? 0) : 0);
