// Bundles src/ into .draft/ in under a second, for trying a change: `node .draft/cli.js check`. Users get ncc's dist/.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import './generate.mjs';
import { entryFiles } from './entries.mjs';

rmSync('.draft', { recursive: true, force: true });
buildSync({
  entryPoints: { index: 'src/main.ts' },
  outdir: '.draft/lib',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  define: { __dirname: 'import.meta.dirname' },
  banner: {
    js: "import { createRequire as draftRequire } from 'node:module'; const require = draftRequire(import.meta.url);",
  },
  logLevel: 'error',
});
for (const [file, code] of entryFiles("(await import('./lib/index.js'))")) writeFileSync(`.draft/${file}`, code);
// SQLite looks for this beside its own code.
copyFileSync('node_modules/node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm', '.draft/lib/node-sqlite3-wasm.wasm');
