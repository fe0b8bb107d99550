// Reads the YAML that people mostly write, some twenty times sooner than the library is loaded and done. It refuses
// nothing: at anchors, tags, values over several lines or any mistake it gives up, and the library decides.
import type { JsonObject } from '../util/json.ts';
import type { Doc, Located } from './node.ts';

/** Tabs, controls and odd spaces, whose meaning depends on where they stand. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const UNUSUAL = /[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\xa0\u2028\u2029\ufeff]|\r(?!\n)/;
const BLANK_LINES = /(?: *(?:#.*)?(?:\r?\n|$))* */y;
const LINE_END = /(?: +(?:#.*)?)?(?:\r?\n|$)/y;
const ITEM = /-(?: +|(?=\r?\n|$))/y;
const KEY = /(?:[A-Za-z_$][\w$./-]{0,200}|"[^"\\\r\n]{0,200}"|'[^'\r\n]{0,200}'):(?: +|(?=\r?\n|$))/y;
const QUOTED = /"(?:[^"\\\r\n]|\\["\\/nt])*"|'(?:[^'\r\n]|'')*'/y;
const PLAIN_START = /[^\s\-?:,[\]{}#&*!|>'"%@`]|-[\w-]/y;
/** A plain scalar ends at a colon before a space, at a comment or with its line; in [ ] and { } at their signs too. */
const PLAIN_END = { block: /:(?= |\r?\n|$)| #|\r?\n|$/g, flow: /:(?=[ ,[\]{}]|\r?\n|$)| #|[,[\]{}]|\r?\n|$/g };
const BLOCK_TEXT = /([|>])(-?) *\r?\n/y;
const LINE = /( *)(.*)(\r?\n|$)/y;
const SPACES = / */y;
const WORDS = new Map<string, unknown>([
  ...['true', 'True', 'TRUE'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, false] as const),
  ...['null', 'Null', 'NULL', '~'].map((word) => [word, null] as const),
]);
const DECIMAL = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
const OTHER_NUMBER = /^([-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|0[xo][\da-f]+|[-+]?\.(inf|nan))$/i;
const DEEPEST = 40;
const GIVE_UP = new Error('not plain YAML');

/** The same data and positions as the library gives, or undefined. `start` is where `text` starts in its file. */
export function parsePlainYaml(text: string, start: number): Pick<Doc, 'data' | 'locate'> | undefined {
  if (UNUSUAL.test(text)) return undefined;
  try {
    const { data, root, positions } = new Reader(text, start).read();
    const locate: Doc['locate'] = (path) => {
      let [node, found]: [unknown, Located] = [data, { value: root }];
      for (const step of path) {
        const key = Array.isArray(node) ? Number(step) : String(step);
        const entries = positions.get(node);
        const entry = typeof key === 'number' ? entries?.[key] : entries?.find(({ name }) => name === key);
        if (!entry) break;
        [node, found] = [(node as JsonObject)[key], { key: entry.key, value: entry.value }];
      }
      return found;
    };
    return { data, locate };
  } catch {
    // A very long value can also exhaust the stack of a regular expression.
    return undefined;
  }
}

type Entry = Located & { name: string | number };

class Reader {
  readonly #text: string;
  readonly #start: number;
  readonly #positions = new Map<unknown, Entry[]>();
  #at = 0;
  /** The column of `#at` in block context, and -1 at the end of the text. */
  #column = 0;

  constructor(text: string, start: number) {
    this.#text = text;
    this.#start = start;
  }

  read() {
    this.#nextContent();
    const root = this.#offset;
    if (this.#column < 0) return { data: null, root: this.#start, positions: this.#positions };
    const data = this.#collection(0);
    if (this.#column >= 0) throw GIVE_UP;
    return { data, root, positions: this.#positions };
  }

  get #offset(): number {
    return this.#start + this.#at;
  }

  #sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text);
  }

  #skips(pattern: RegExp): boolean {
    if (!this.#sees(pattern)) return false;
    this.#at = pattern.lastIndex;
    return true;
  }

  /** From the start of a line to the next thing that is not a comment. */
  #nextContent(): void {
    this.#skips(BLANK_LINES);
    const lineStart = this.#at > 0 ? this.#text.lastIndexOf('\n', this.#at - 1) + 1 : 0;
    this.#column = this.#at < this.#text.length ? this.#at - lineStart : -1;
  }

  #collection(depth: number): unknown {
    if (depth > DEEPEST) throw GIVE_UP;
    return this.#sees(ITEM) ? this.#list(depth + 1) : this.#mapping(depth + 1);
  }

  #list(depth: number): unknown[] {
    const [list, entries, column]: [unknown[], Entry[], number] = [[], [], this.#column];
    for (let dash = this.#at; this.#column === column && this.#skips(ITEM); dash = this.#at) {
      entries.push({ name: list.length, value: this.#offset });
      this.#column += this.#at - dash;
      list.push(this.#sees(KEY) ? this.#mapping(depth + 1) : this.#inline(column, depth));
    }
    this.#positions.set(list, entries);
    return list;
  }

  #mapping(depth: number): JsonObject {
    const [mapping, entries, column]: [JsonObject, Entry[], number] = [{}, [], this.#column];
    do {
      const key = this.#offset;
      const name = this.#key(mapping);
      const isBelow = this.#text[this.#at] === '#' || this.#sees(LINE_END);
      if (isBelow) this.#nextContent();
      // An empty value is null, at a position that only the library knows.
      if (isBelow && this.#column <= column && !(this.#column === column && this.#sees(ITEM))) throw GIVE_UP;
      entries.push({ name, key, value: this.#offset });
      mapping[name] = isBelow ? this.#collection(depth) : this.#inline(column, depth);
    } while (this.#column === column);
    this.#positions.set(mapping, entries);
    return mapping;
  }

  #key(mapping: JsonObject): string {
    const from = this.#at;
    if (!this.#skips(KEY)) throw GIVE_UP;
    const written = this.#text.slice(from, this.#text.lastIndexOf(':', this.#at - 1));
    const name = written[0] === '"' || written[0] === "'" ? written.slice(1, -1) : written;
    // `in` also finds __proto__ and the like.
    if (name in mapping || WORDS.has(written) || name === '<<') throw GIVE_UP;
    return name;
  }

  /** A value that starts on the line of its key or dash, which is in `column`. */
  #inline(column: number, depth: number): unknown {
    const first = this.#text[this.#at];
    const isText = first === '|' || first === '>';
    const value = isText ? this.#blockText(column) : this.#value('block', depth);
    if (!isText && !this.#skips(LINE_END)) throw GIVE_UP;
    this.#nextContent();
    if (this.#column > column) throw GIVE_UP;
    return value;
  }

  #value(context: 'block' | 'flow', depth: number): unknown {
    const from = this.#at;
    const first = this.#text[from];
    if (first === '[' || first === '{') return this.#flow(first === '[', depth + 1);
    if (this.#skips(QUOTED)) {
      const written = this.#text.slice(from, this.#at);
      return first === '"' ? JSON.parse(written) : written.slice(1, -1).replaceAll("''", "'");
    }
    if (!this.#sees(PLAIN_START)) throw GIVE_UP;
    PLAIN_END[context].lastIndex = from;
    this.#at = PLAIN_END[context].exec(this.#text)?.index ?? from;
    while (this.#text[this.#at - 1] === ' ') this.#at--;
    return meaningOf(this.#text.slice(from, this.#at));
  }

  #flow(isList: boolean, depth: number): unknown {
    if (depth > DEEPEST) throw GIVE_UP;
    const [node, entries] = [(isList ? [] : {}) as JsonObject, [] as Entry[]];
    do {
      this.#at++;
      this.#skips(SPACES);
      if (this.#text[this.#at] === (isList ? ']' : '}')) break;
      const key = isList ? undefined : this.#offset;
      const name = isList ? entries.length : this.#key(node);
      entries.push({ name, key, value: this.#offset });
      node[name] = this.#value('flow', depth);
      this.#skips(SPACES);
    } while (this.#text[this.#at] === ',');
    if (this.#text[this.#at++] !== (isList ? ']' : '}')) throw GIVE_UP;
    this.#positions.set(node, entries);
    return node;
  }

  /** `|` and `>`, with or without `-`. It stops at the start of the first line that is not its own. */
  #blockText(column: number): string {
    BLOCK_TEXT.lastIndex = this.#at;
    const [header, style, strip] = BLOCK_TEXT.exec(this.#text) ?? [];
    if (!header) throw GIVE_UP;
    const lines: string[] = [];
    let indent: number | undefined;
    for (this.#at += header.length; this.#at < this.#text.length; this.#at = LINE.lastIndex) {
      LINE.lastIndex = this.#at;
      const [, spaces = '', rest = '', end] = LINE.exec(this.#text) ?? [];
      indent ??= spaces.length;
      if (rest !== '' && spaces.length < indent) break;
      const isDeeper = spaces.length > indent && (style === '>' || rest === '');
      if (indent <= column || isDeeper || !end || (rest === '' && lines.length === 0)) throw GIVE_UP;
      lines.push(spaces.slice(indent) + rest);
    }
    while (lines.at(-1) === '') lines.pop();
    if (lines.length === 0) throw GIVE_UP;
    const text = lines.join('\n');
    return (style === '>' ? text.replace(/\n(\n*)/g, (_, more) => more || ' ') : text) + (strip ? '' : '\n');
  }
}

function meaningOf(plain: string): unknown {
  if (WORDS.has(plain)) return WORDS.get(plain);
  if (DECIMAL.test(plain)) return Number(plain);
  if (OTHER_NUMBER.test(plain) || plain === '<<') throw GIVE_UP;
  return plain;
}
