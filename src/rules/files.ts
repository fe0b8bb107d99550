import type { Rules } from '../report/problem.ts';

export const rules = {
  'file.unreadable': {
    severity: 'error',
    summary: 'A file cannot be read as text, or is past a limit on size or nesting.',
  },
  'file.syntax': { severity: 'error', summary: 'A YAML, JSON or TOML file does not parse.' },
  'file.missing': { severity: 'error', summary: 'A file that another one names does not exist.' },
  'field.unknown': {
    severity: 'error',
    summary: 'A field that the format does not have: misspelt, misplaced or made up.',
  },
  'field.missing': { severity: 'error', summary: 'A required field is missing.' },
  'field.type': { severity: 'error', summary: 'A field holds the wrong kind of value.' },
  'field.value': { severity: 'error', summary: 'A value is outside what its field allows.' },
  'name.duplicate': { severity: 'error', summary: 'Two things of one kind have the same name.' },
  'rule.unknown': { severity: 'warning', summary: 'The settings name a rule that does not exist.' },
} as const satisfies Rules;
