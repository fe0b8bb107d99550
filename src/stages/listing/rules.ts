import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('listing', {
  'tools.budget': error(
    "A plugin's or an agent's tool definitions pass their token budget. A warning where nothing set the budget and the format is not oz0.",
  ),
  'tools.empty': warning('A server lists no tools, so there was nothing to measure.'),
  'listing.stale': warning('The committed `tools.listing.json` differs from what the servers list.'),
  'generated.stale': error('Under `release`, the committed amplification or coverage file is not what was measured.'),
});
