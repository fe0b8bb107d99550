// Writes docs/rules.md from the rules. A test holds the committed page to this.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export function rulesPage(catalogue) {
  const rows = Object.keys(catalogue)
    .sort()
    .map((id) => `| \`${id}\` | ${catalogue[id].severity} | ${catalogue[id].summary.replaceAll('|', '\\|')} |`);
  return `# Rules

<!-- Written by \`npm run docs\` from the rules' own summaries. -->

The severity is the rule's default. Many rules follow the plugin's own host instead, and [you can set any](lint.md#your-own-severities).

| rule | severity | speaks when |
|---|---|---|
${rows.join('\n')}
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { catalogue } = await import('./generate.mjs');
  writeFileSync('docs/rules.md', rulesPage(catalogue));
}
