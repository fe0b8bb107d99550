// Collects the pages of tools/list, within limits.
import { Fault } from '../../core/fault.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import { isObject, type JsonObject } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { malformed } from './refusal.ts';
import { MAX_MESSAGE_BYTES } from './rpc.ts';

/** The official client gives up after this many. The gate reads on, so that the rest of the run can tell more. */
const MOST_FOR_CLIENTS = 64;
const MAX_PAGES = 1000;
const MAX_FUNCTIONS = 10_000;

export async function readPages(
  fetchPage: (cursor?: string) => Promise<JsonObject>,
  report: (fault: Fault) => void,
): Promise<ToolDefinition[]> {
  const pages: ToolDefinition[][] = [];
  const cursors = new Set<string>();
  let functions = 0;
  let size = 0;
  for (let cursor: string | undefined; ; ) {
    const page = readPage(await fetchPage(cursor));
    pages.push(page.tools);
    cursor = page.cursor;
    functions += page.tools.length;
    size += JSON.stringify(page).length;
    if (functions > MAX_FUNCTIONS) throw listsTooMuch('10,000 functions');
    if (size > MAX_MESSAGE_BYTES) throw listsTooMuch('16 MiB of definitions');
    if (cursor === undefined && pages.length > MOST_FOR_CLIENTS) report(tooManyPages(pages.length));
    // Only a missing cursor ends the list: an empty one is a cursor like any other.
    if (cursor === undefined) return pages.flat();
    if (cursors.has(cursor) || pages.length === MAX_PAGES) throw endless(cursor, cursors.has(cursor));
    cursors.add(cursor);
  }
}

/** Refuses only what leaves nothing to go on with. */
function readPage(result: JsonObject): { tools: ToolDefinition[]; cursor: string | undefined } {
  if (!Array.isArray(result.tools)) throw malformed('answered tools/list without a list of tools', result);
  const nameless = result.tools.findIndex((tool) => !isObject(tool) || typeof tool.name !== 'string');
  if (nameless >= 0) throw malformed('listed a tool without a name', result.tools[nameless]);
  return { tools: result.tools, cursor: typeof result.nextCursor === 'string' ? result.nextCursor : undefined };
}

const listsTooMuch = (limit: string): Fault =>
  new Fault('server.oversized', `lists more than ${limit}`, 'list fewer, and check that tools/list has a last page');

const tooManyPages = (pages: number): Fault =>
  new Fault(
    'server.cursor',
    `lists its tools on ${pages} pages, and the official client gives up after ${MOST_FOR_CLIENTS}`,
    'put more tools on each page',
  );

function endless(cursor: string, repeated: boolean): Fault {
  const how = repeated ? `repeats the cursor "${excerpt(cursor, 80)}"` : 'still gives a new cursor after 1,000 pages';
  return new Fault(
    'server.cursor',
    `${how}, so tools/list never ends`,
    'use the cursor from the request, and leave nextCursor out of the last page',
  );
}
