// Notes how code reads a marked answer. What the answer lacks is played by an object that fits any use.
import { appendFileSync } from 'node:fs';
import { readMark } from './mark.ts';

type Path = (string | 0)[];
type Note = (path: Path, use?: string | { items: number }) => void;

/** Fields whose presence means trouble, or another page. gate_reads.py has the same list. */
const ABSENT =
  /^(err(or)?s?(_?(code|messages?|msg|description))?|fault|warnings?|missing|continue|has_?more|offset|more)$|next|cursor$|continuation/i;
/** What libraries look for on any object. */
const NOT_DATA =
  /^(then|catch|toJSON|constructor|prototype|inspect|nodeType|asymmetricMatch|pipe|_zod|_def|[$@~].*|__.*)$/;
const OF_LIST =
  /^(map|forEach|filter|find(Index|Last)?|some|every|reduce|flatMap|flat|join|sort|toSorted|reverse|push|pop|shift)$/;
const OF_TEXT =
  /^(to(Locale)?(Lower|Upper)Case|trim(Start|End)?|split|replace(All)?|substr(ing)?|(starts|ends)With|pad(Start|End)|charAt|match(All)?|localeCompare|normalize)$/;
const OF_NUMBER = /^(toFixed|toPrecision|toLocaleString)$/;
const OF_LIST_OR_TEXT = /^(length|slice|includes|indexOf|concat|at)$/;
/** Code that walks a tree would never reach its end. There the names in a path repeat. */
const DEEPEST_IN_TREE = 8;
const DEEPEST = 14;

const notesOfBlanks = new WeakMap<object, (use: string) => void>();

export function noteReads(file: string): void {
  const written = new Set<string>();
  const { parse } = JSON;
  JSON.parse = (text, reviver) => {
    const value = parse(text, reviver);
    const id = typeof text === 'string' ? readMark(text) : undefined;
    if (id === undefined) return value;
    return watch(value, [], (path, use) => {
      const line = `${JSON.stringify([id, path, use])}\n`;
      if (!written.has(line)) appendFileSync(file, line);
      written.add(line);
    });
  };
  const { isArray } = Array;
  Array.isArray = (value): value is unknown[] => {
    notesOfBlanks.get(value)?.('asked');
    return isArray(value);
  };
}

function watch(value: unknown, path: Path, note: Note): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => watch(item, [...path, 0], note));
  const fields = Object.entries(value).map(([key, field]) => [key, watch(field, [...path, key], note)]);
  const known: Record<string | symbol, unknown> = Object.fromEntries(fields);
  const proxy: object = new Proxy(known, {
    get: (_, key) => (Object.hasOwn(known, key) ? known[key] : readMissing(key, proxy, path, note)),
    ownKeys() {
      note(path, 'object');
      return Reflect.ownKeys(known);
    },
  });
  if (fields.length === 0) notesOfBlanks.set(proxy, (use) => note(path, use));
  return proxy;
}

function readMissing(key: string | symbol, owner: object, path: Path, note: Note): unknown {
  const makeBlank = (step: string | 0) => {
    note([...path, step]);
    return watch({}, [...path, step], note);
  };
  const actAs = (use: string, value: unknown) => {
    note(path, use);
    const member = (value as Record<string | symbol, unknown>)[key];
    return typeof member === 'function' ? member.bind(value) : member;
  };
  const names = path.filter((step) => step !== 0);
  const isTooDeep = path.length >= (new Set(names).size === names.length ? DEEPEST : DEEPEST_IN_TREE);
  const makeList = () => (isTooDeep ? [] : [makeBlank(0)]);
  if (key === Symbol.iterator) return actAs('list', makeList());
  if (key === Symbol.toPrimitive)
    return (hint: string) => {
      note(path, hint === 'number' ? 'number' : 'text');
      return 1;
    };
  if (typeof key === 'symbol' || key in Object.prototype) return Reflect.get(Object.prototype, key);
  if (OF_LIST.test(key)) return actAs('list', makeList());
  if (OF_TEXT.test(key)) return actAs('text', 'invented');
  if (OF_NUMBER.test(key)) return actAs('number', 1);
  if (OF_LIST_OR_TEXT.test(key)) {
    note(path, 'sized');
    return key === 'length' ? 1 : () => (key === 'at' ? makeBlank(0) : owner);
  }
  if (isTooDeep || ABSENT.test(key) || NOT_DATA.test(key)) return undefined;
  if (!/^\d$/.test(key)) return makeBlank(key);
  note(path, { items: Number(key) + 1 });
  return makeBlank(0);
}
