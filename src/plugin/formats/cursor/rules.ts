import { defineRules, warning } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'cursor.hooks': warning("A Cursor plugin's hooks are written in another host's format."),
});
