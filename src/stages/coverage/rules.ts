import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('coverage', {
  'coverage.unreached': warning('No case reached a branch of a decision point.'),
  'coverage.minimum': error('The cases reached fewer branches than the minimum coverage.'),
  'coverage.none': error('A minimum coverage is set, but no plugin in the run has a decision point.'),
});
