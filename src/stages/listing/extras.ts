import type { ExtraReport } from '../../core/report.ts';
import { OFFER_KINDS, OFFER_LISTS, type ServerListing } from '../../core/tool.ts';
import { estimateTokens } from '../../util/tokens.ts';

/** What a server's instructions add to every request, and what its lists add where a host shows them to the model. */
export function extrasOf({ name: server, offers }: ServerListing): ExtraReport[] {
  if (!offers) return [];
  const lists = OFFER_LISTS.filter((list) => offers[list].length > 0).map((list) => ({
    server,
    kind: OFFER_KINDS[list],
    count: offers[list].length,
    tokens: estimateTokens(offers[list]),
  }));
  if (!offers.instructions) return lists;
  return [{ server, kind: 'instructions', count: 1, tokens: estimateTokens(offers.instructions) }, ...lists];
}
