export const rules = {
  'file.unreadable': {
    stage: 'lint',
    severity: 'error',
    summary: 'A file cannot be read as text, or is past a limit on size or nesting.',
  },
  'file.syntax': { stage: 'lint', severity: 'error', summary: 'A YAML, JSON or TOML file does not parse.' },
  'file.missing': { stage: 'lint', severity: 'error', summary: 'A file that another one names does not exist.' },
  'field.unknown': {
    stage: 'lint',
    severity: 'error',
    summary: 'A field that the format does not have: misspelt, misplaced or made up.',
  },
  'field.missing': { stage: 'lint', severity: 'error', summary: 'A required field is missing.' },
  'field.type': { stage: 'lint', severity: 'error', summary: 'A field holds the wrong kind of value.' },
  'field.value': { stage: 'lint', severity: 'error', summary: 'A value is outside what its field allows.' },
} as const;
