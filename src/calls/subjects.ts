// The things of a server that can be called.
import { type Offer, onlyReads, type ServerListing, type ToolDefinition } from '../core/tool.ts';
import { verbOf, wordsIn } from '../core/tool-verbs.ts';
import type { KnownCall } from '../plugin/known-calls.ts';
import type { JsonObject } from '../util/json.ts';
import { compareText } from '../util/text.ts';
import type { Subject } from './record.ts';

const MOST_RESOURCES = 20;
const MOST_FROM_EVALS = 3;
/** What is made comes before what reads it, and what deletes comes last. */
const TURNS = ['writes', undefined, 'reads', 'deletes'];
const ENDING_WORDS = ['rename', 'move', 'close', 'stop', 'kill', 'terminate', 'cancel', 'archive', 'reset'];

/** Whether its name says that what it is given is gone afterwards, or no longer where it was. */
export function destroys({ name }: ToolDefinition): boolean {
  const verb = verbOf(name);
  return (
    verb === 'deletes' ||
    (verb !== 'reads' &&
      wordsIn(name)
        .slice(0, 2)
        .some((word) => ENDING_WORDS.includes(word)))
  );
}

export const mayWrite = ({ kind, definition }: Subject): boolean =>
  kind === 'tool' && verbOf(definition.name) !== 'reads' && !onlyReads(definition.annotations);

/** In the order in which they are called, whatever order the server lists them in. A tool may delete a resource. */
export function listSubjects(
  { name: server, functions, offers }: ServerListing,
  known: readonly KnownCall[],
): Subject[] {
  const toSubject = (kind: Subject['kind'], definition: ToolDefinition): Subject => {
    const name = `${server}.${definition.name}`;
    const given = known.filter(({ tool }) => kind === 'tool' && tool === name).map(({ input }) => input);
    return { kind, name, definition, given: given.slice(0, MOST_FROM_EVALS) };
  };
  const sortByName = <Item extends { name: string }>(items: Item[] = []) =>
    [...new Map(items.map((item) => [item.name, item])).values()].sort((a, b) => compareText(a.name, b.name));
  const findTurn = (tool: ToolDefinition) => TURNS.indexOf(destroys(tool) ? 'deletes' : verbOf(tool.name));
  const resources = sortByName(offers?.resources).map(({ name }) => toSubject('resource', { name }));
  for (const later of resources.slice(MOST_RESOURCES)) later.whyNot = `only ${MOST_RESOURCES} resources are read`;
  const prompts = sortByName(offers?.prompts).map((each) =>
    toSubject('prompt', { name: each.name, inputSchema: toSchema(each) }),
  );
  const tools = sortByName(functions).sort((a, b) => findTurn(a) - findTurn(b));
  return [...resources, ...prompts, ...tools.map((definition) => toSubject('tool', definition))];
}

/** A prompt's arguments are all texts. */
function toSchema({ arguments: args = [] }: Offer): JsonObject {
  return {
    type: 'object',
    properties: Object.fromEntries(args.map(({ name, description }) => [name, { type: 'string', description }])),
    required: [...new Set(args.filter(({ required }) => required).map(({ name }) => name))],
  };
}
