// What changed in the words and defaults that a model goes by. None of it breaks a schema, and all of it is worth a look.
import type { Edited } from '../core/report.ts';
import { type Offer, offersByLabel, type ServerListing, type ToolDefinition } from '../core/tool.ts';
import { asText, isObject, type JsonObject, listOf, objectOf } from '../util/json.ts';
import { excerpt } from '../util/text.ts';

const SHOWN_LENGTH = 120;
const LEAD = 30;
const DEEPEST = 20;
const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];

export function edit(name: string, what: string, old: unknown, current: unknown): Edited[] {
  const before = old === undefined ? undefined : asText(old);
  const after = current === undefined ? undefined : asText(current);
  if (before === after) return [];
  // Of a long text, the part where it first differs.
  let same = 0;
  while (before && after && before[same] === after[same]) same++;
  const from = same > SHOWN_LENGTH - LEAD ? same - LEAD : 0;
  const shown = (text?: string) => text && excerpt(from > 0 ? `…${text.slice(from)}` : text, SHOWN_LENGTH);
  return [{ name, what, before: shown(before), after: shown(after) }];
}

/** The schema of every field below this one, by a path such as `filter.tags[]`. */
function fieldsIn(given: unknown, path: string, depth: number): [string, JsonObject][] {
  if (!isObject(given) || depth > DEEPEST) return [];
  const named = (group: unknown) =>
    Object.entries(objectOf(group)).map(([key, schema]): [string, unknown] => [path ? `${path}.${key}` : key, schema]);
  const choices = [given.anyOf, given.oneOf, given.allOf].flatMap(listOf);
  const below: [string, unknown][] = [
    ...[given.properties, given.$defs, given.definitions].flatMap(named),
    [`${path}[]`, given.items],
    [`${path}.*`, given.additionalProperties],
    ...choices.map((schema, index): [string, unknown] => [`${path}(${index + 1})`, schema]),
  ];
  return below.flatMap(([name, schema]): [string, JsonObject][] =>
    isObject(schema) ? [[name, schema], ...fieldsIn(schema, name, depth + 1)] : [],
  );
}

export function functionEdits(name: string, old: ToolDefinition, current: ToolDefinition): Edited[] {
  const was = new Map(fieldsIn(old.inputSchema, '', 0));
  const now = new Map(fieldsIn(current.inputSchema, '', 0));
  const kept = [...was.keys()].filter((argument) => now.has(argument));
  const ofArguments = (field: string) =>
    kept.flatMap((argument) =>
      edit(name, `${field} of ${argument}`, was.get(argument)?.[field], now.get(argument)?.[field]),
    );
  return [
    ...edit(name, 'description', old.description, current.description),
    ...HINTS.flatMap((hint) => edit(name, hint, objectOf(old.annotations)[hint], objectOf(current.annotations)[hint])),
    ...ofArguments('default'),
    ...ofArguments('description'),
  ];
}

export interface OfferChanges {
  edited: Edited[];
  /** Labels, each with what breaks its users. */
  breaks: { label: string; how: string }[];
}

/** Only for a server whose prompts and resources are known on both sides. */
export function offerChanges(before: ServerListing[], after: ServerListing[]): OfferChanges {
  const changes: OfferChanges = { edited: [], breaks: [] };
  for (const listing of after) {
    const twin = before.find(({ name }) => name === listing.name);
    if (!twin?.offers || !listing.offers) continue;
    const was = offersByLabel(twin);
    const now = offersByLabel(listing);
    for (const label of [...new Set([...was.keys(), ...now.keys()])].sort()) {
      const old = was.get(label);
      const current = now.get(label);
      if (old && current) changes.edited.push(...edit(label, 'description', old.description, current.description));
      else changes.edited.push({ name: label, what: old ? 'removed' : 'added' });
      const how = old && /^(prompt|template) /.test(label) ? howItBreaks(old, current) : undefined;
      if (how) changes.breaks.push({ label, how });
    }
  }
  return changes;
}

function howItBreaks(old: Offer, current: Offer | undefined): string | undefined {
  if (!current) return 'was removed';
  const required = ({ arguments: args = [] }: Offer) => args.filter((each) => each.required).map(({ name }) => name);
  const added = required(current).filter((name) => !required(old).includes(name));
  return added.length > 0 ? `now requires ${added.join(', ')}` : undefined;
}
