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
  const { buildSync } = await import('esbuild');
  const { createRequire } = await import('node:module');
  await import('./generate.mjs');
  const alias = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };
  buildSync({
    entryPoints: ['src/generated/catalogue.ts'],
    outfile: '.draft/catalogue.cjs',
    bundle: true,
    platform: 'node',
    alias,
    define: { 'import.meta.filename': '__filename' },
    logLevel: 'error',
  });
  writeFileSync('docs/rules.md', rulesPage(createRequire(import.meta.url)('../.draft/catalogue.cjs').catalogue));
}
