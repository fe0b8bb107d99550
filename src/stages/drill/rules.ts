import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('drill', {
  'drill.write': error('A write that was repeated after a crash happened more than once, or not at all.'),
  'drill.case': error('After a crash, a case gave a different answer or made a different number of writes.'),
  'drill.retry': warning('A repeated write was made once, but answered with an error.'),
  'drill.idempotent': warning('A drilled write lacks `idempotentHint: true`.'),
});
