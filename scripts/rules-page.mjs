// Writes docs/rules.md from the rules. A test holds the committed page to this.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'rolldown';
import { generate } from './generate.mjs';
import { ROOT } from './root.mjs';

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

/** Node.js 20 cannot import TypeScript, so the rules go through the bundler. */
async function loadCatalogue() {
  const dir = mkdtempSync(join(tmpdir(), 'rules-'));
  try {
    const output = { dir, format: 'cjs', entryFileNames: 'rules.cjs', chunkFileNames: '[name].cjs' };
    await build({ cwd: ROOT, input: 'src/gate/rules.generated.ts', platform: 'node', output });
    return createRequire(import.meta.url)(join(dir, 'rules.cjs')).catalogue;
  } finally {
    rmSync(dir, { recursive: true });
  }
}

if (process.argv[1] === import.meta.filename) {
  await generate();
  writeFileSync(join(ROOT, 'docs/rules.md'), rulesPage(await loadCatalogue()));
}
