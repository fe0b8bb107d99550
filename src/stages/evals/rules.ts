import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('evals', {
  'eval.case': error('A case failed. A warning while its eval still meets its threshold.'),
  'eval.threshold': error('An eval passed fewer cases than its threshold.'),
  'eval.blocked': error('An eval could not run, because a server or a definition that it needs is missing.'),
  'eval.unrecorded': error('A case needs a model and has no recording, or expects a snapshot and has none.'),
  'recording.orphan': warning('A recording or a snapshot belongs to no case.'),
  'trace.partial': warning('Some lines of a recorded session could not be read, so calls may be missing.'),
});
