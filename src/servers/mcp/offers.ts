// A server's prompts and resources: listing them, and asking for one.
import { asFault, Fault } from '../../core/fault.ts';
import { OFFER_LISTS, type Offer, type OfferList, type Offers } from '../../core/tool.ts';
import { isObject, type JsonObject, listOf, objectOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { askInRounds } from './call.ts';
import { refused } from './refusal.ts';
import { type CallResult, describeError, describeType, textOf } from './results.ts';
import { METHOD_NOT_FOUND, RpcError } from './rpc.ts';
import type { Session } from './session.ts';

/** Resources are often a user's data, of which there may be no end. */
const MOST_OFFERS = 1000;
const MOST_PAGES = 100;

const LISTS = {
  prompts: { capability: 'prompts', method: 'prompts/list', key: 'name' },
  resources: { capability: 'resources', method: 'resources/list', key: 'uri' },
  resourceTemplates: { capability: 'resources', method: 'resources/templates/list', key: 'uriTemplate' },
} as const;

/** A list that a server has, but could not give this time. */
export class ListFailed extends Fault {}

/** Lists what the server declares. A list that does not work is reported, and counts as empty. */
export async function listOffers(session: Session, timeout: number): Promise<Offers> {
  const offers: Offers = { instructions: session.instructions, prompts: [], resources: [], resourceTemplates: [] };
  if (session.capabilities?.completions) offers.completes = true;
  for (const list of OFFER_LISTS.filter((each) => isDeclared(session, each))) {
    if (session.rpc.hasFailed) break;
    try {
      const listed = await session.withEvidence(() => readList(session, list, timeout));
      if (listed instanceof RpcError) session.report(notListed(list, listed));
      else {
        offers[list] = listed.offers;
        if (listed.isCut) offers.cut = [...(offers.cut ?? []), list];
      }
    } catch (error) {
      session.report(brokeOnList(list, asFault(error)));
    }
  }
  return offers;
}

/** The capabilities that it answers for with something, and does not declare. No client asks, so it may break on this. */
export async function undeclaredCapabilities(session: Session, timeout: number): Promise<string[]> {
  const unasked = (['prompts', 'resources'] as const).filter((list) => !isDeclared(session, list));
  const lists = await Promise.all(unasked.map((list) => readList(session, list, timeout).catch(asFault)));
  const hasSome = (listed: unknown) => isObject(listed) && listOf(listed.offers).length > 0;
  return unasked.filter((_, index) => hasSome(lists[index]));
}

const isDeclared = ({ capabilities }: Session, list: OfferList): boolean =>
  Boolean(capabilities?.[LISTS[list].capability]);

async function readList(
  session: Session,
  list: OfferList,
  timeout: number,
): Promise<{ offers: Offer[]; isCut: boolean } | RpcError> {
  const { method, key } = LISTS[list];
  const offers: Offer[] = [];
  const cursors = new Set<unknown>();
  let cursor: unknown;
  do {
    cursors.add(cursor);
    const page = await session.ask(method, { cursor }, timeout);
    if (page instanceof RpcError) return page;
    const issues = (await session.schemas).offerIssues(method, page);
    if (issues.length > 0) throw refused(`gave an answer to ${method}`, issues, page);
    for (const item of (page[list] as JsonObject[]).slice(0, MOST_OFFERS + 1)) offers.push(offerOf(item, key));
    cursor = page.nextCursor;
  } while (!cursors.has(cursor) && cursors.size < MOST_PAGES && offers.length < MOST_OFFERS);
  return { offers: offers.slice(0, MOST_OFFERS), isCut: offers.length > MOST_OFFERS || !cursors.has(cursor) };
}

/** Only what stays the same from run to run: not a resource's size or time. The schema has checked the types. */
function offerOf(item: JsonObject, key: string): Offer {
  const { description, arguments: given } = item as Partial<Offer>;
  const args = Array.isArray(given) && key === 'name' ? given : undefined;
  return {
    name: String(item[key]),
    description,
    arguments: args?.map(({ name, description, required }) => ({ name, description, required })),
  };
}

function notListed(list: OfferList, { code, message }: RpcError): Fault {
  const { capability, method } = LISTS[list];
  const Kind = code === METHOD_NOT_FOUND ? Fault : ListFailed;
  return new Kind(
    'server.capability',
    `declares ${capability}, but answered ${method} with an error: ${excerpt(message, 200)}`,
    `answer ${method}, with an empty list if there is nothing, or do not declare ${capability}; some clients drop the server for this`,
  );
}

function brokeOnList(list: OfferList, fault: Fault): Fault {
  const { capability, method } = LISTS[list];
  if (fault.rule === 'server.timeout')
    return new ListFailed('server.capability', `declares ${capability}, but ${fault.message}`, fault.fix, fault.detail);
  if (fault.rule !== 'server.crash') return fault;
  const fix = `answer ${method}, or do not declare ${capability}`;
  return new Fault(fault.rule, `${fault.message} when it was sent ${method}`, fix, fault.detail);
}

export type FetchMethod = 'prompts/get' | 'resources/read' | 'completion/complete';

/** Gets a prompt, a resource or an argument's suggestions, and gives the answer as a call's. */
export async function fetchOffer(
  session: Session,
  method: FetchMethod,
  params: JsonObject,
  timeout: number,
): Promise<CallResult> {
  const answer = await askInRounds(session, method, params, timeout);
  if (answer instanceof RpcError) return { ok: false, text: answer.message, bytes: 0, types: [describeError(answer)] };
  const issues = (await session.schemas).offerIssues(method, answer);
  if (issues.length > 0) throw refused(`gave an answer to ${method}`, issues, answer);
  const blocks = [
    ...listOf(answer.contents).map((resource) => ({ type: 'resource', resource })),
    ...listOf(answer.messages)
      .filter(isObject)
      .map(({ content }) => content),
    ...listOf(objectOf(answer.completion).values).map((text) => ({ text })),
  ];
  const text = blocks.filter(isObject).map(textOf).join('\n');
  return { ok: true, text, bytes: Buffer.byteLength(text), types: blocks.filter(isObject).map(describeType) };
}
