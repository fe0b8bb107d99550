// An id may differ in every run, so a step does not hold it. It says in which function's answer the id is found.
import type { ToolResult } from '../core/tool.ts';
import { toWords } from '../servers/inputs/fields.ts';
import { isObject, type JsonObject, tryJson } from '../util/json.ts';

export interface Reference {
  /** The subject whose latest answer is meant, by its label. */
  $from: string;
  /** In a JSON answer, such as `.notes[0].id`. With no dot or bracket first, it is the word before the id in a text. */
  at: string;
  /** Sent where no answer has it. The id gets this value's type. */
  or: string | number;
}

/** The ids and names in one answer, by where they are. */
export type FoundIds = Record<string, string | number>;

const ID_WORDS = 'id|uuid|guid|pid|sha|hash|slug|handle|key|number';
export const ID_NAME = new RegExp(`(^| )(${ID_WORDS})$`);
const KEPT_NAME = new RegExp(`(^| )(${ID_WORDS}|name|cursor|token|uri)$`);
/** As in "ID: 7", "note_id=7", "viewUUID: 7" and "session: s7". */
const LABELLED =
  /\b((?:[A-Za-z]{1,20}[ _])?(?:id|pid|uuid)|[A-Za-z]{0,20}? ?(?:I[Dd]|[Ss]ession))\b["'*]{0,3}(?:[:=]? |[:=])["'`#]?([\w-]{0,80}\d[\w-]{0,80})/g;
const UNLABELLED = /^(?:created|added|saved|stored|started|opened)\b\D{0,60}?\b([\w-]{0,80}\d[\w-]{0,80})/i;
const MOST_IDS = 40;
const DEEPEST = 5;
const LONGEST_ID = 200;
const LONGEST_TEXT = 100_000;

export const isReference = (value: unknown): value is Reference =>
  isObject(value) && typeof value.$from === 'string' && typeof value.at === 'string' && 'or' in value;

export const isInJson = ({ at }: Pick<Reference, 'at'>): boolean => /^[.[]/.test(at);

export function findIds({ text, structured }: ToolResult): FoundIds {
  const start = text.slice(0, LONGEST_TEXT);
  const data = structured ?? tryJson(start);
  const inJson = listIds(data, '', DEEPEST);
  if (inJson.length > 0) return Object.fromEntries(inJson.slice(0, MOST_IDS));
  const labelled = Array.from(start.matchAll(LABELLED), ([, label = '', id = '']) => [toLabel(label), id]);
  const unlabelled = UNLABELLED.exec(start)?.[1];
  if (labelled.length === 0 && unlabelled) return { id: unlabelled };
  // Of two with one label, the first is kept.
  return Object.fromEntries(labelled.slice(0, MOST_IDS).reverse());
}

/** A session is named by its id. A process id is a `pid`, whatever word comes before it. */
const toLabel = (text: string): string =>
  toWords(text)
    .replace(/session$/, 'session id')
    .replace(/^.* pid$/, 'pid');

/** The shallowest first. Of a list, only the first item is read. */
function listIds(value: unknown, at: string, room: number): [string, string | number][] {
  if (room === 0) return [];
  if (Array.isArray(value)) return listIds(value[0], `${at}[0]`, room - 1);
  if (!isObject(value)) return [];
  const entries = Object.entries(value).filter(([key]) => /^[A-Za-z_]\w{0,60}$/.test(key));
  const own = entries.flatMap(([key, item]): [string, string | number][] => {
    const isId = typeof item === 'number' || (typeof item === 'string' && item !== '' && item.length <= LONGEST_ID);
    return isId && KEPT_NAME.test(toWords(key)) ? [[`${at}.${key}`, item]] : [];
  });
  return [...own, ...entries.flatMap(([key, item]) => listIds(item, `${at}.${key}`, room - 1))];
}

/** The input with what `replace` gives for each reference. */
export function mapReferences(input: JsonObject, replace: (reference: Reference) => unknown): JsonObject {
  const visit = (value: unknown): unknown => {
    if (isReference(value)) return replace(value);
    if (Array.isArray(value)) return value.map(visit);
    return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item)])) : value;
  };
  return visit(input) as JsonObject;
}

/** The ids that one server has given, by the label of the subject that gave them. */
export class KnownIds {
  readonly bySubject = new Map<string, FoundIds>();

  add(label: string, ids: FoundIds = {}): void {
    this.bySubject.set(label, { ...this.bySubject.get(label), ...ids });
  }

  /** The input as it is sent. */
  fill(input: JsonObject): JsonObject {
    return mapReferences(input, ({ $from, at, or }) => {
      const id = this.bySubject.get($from)?.[at] ?? or;
      if (typeof or === 'string') return String(id);
      return Number.isFinite(Number(id)) ? Number(id) : or;
    });
  }
}
