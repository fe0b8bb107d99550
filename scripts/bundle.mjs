// Builds dist/: one ncc bundle in dist/lib, whose chunks the small entry files beside it share.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { execaSync } from 'execa';
import { entryFiles } from './entries.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

function write(name, content, mode) {
  const file = join(root, 'dist', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode });
}

rmSync(join(root, '.build'), { recursive: true, force: true });
// `npm run lint` checks the types; here tsc only strips them.
execaSync('tsc', ['--noCheck'], { cwd: root, preferLocal: true, stdio: 'inherit' });
const { code, assets } = await ncc(join(root, '.build/main.js'), {
  cache: false,
  quiet: true,
  // Otherwise ncc takes a path that is built at run time for an asset, rewrites it, and copies in what matches.
  filterAssetBase: join(root, '.build'),
  license: 'licenses.txt',
  target: 'es2022',
});

rmSync(join(root, 'dist'), { recursive: true, force: true });
// SQLite looks for its WebAssembly in __dirname, which an ES module lacks.
const WASM = 'node-sqlite3-wasm.wasm';
const withDirname = (source) =>
  String(source).includes(WASM) ? `const __dirname = import.meta.dirname;\n${source}` : source;
write(`lib/${WASM}`, readFileSync(join(root, 'node_modules/node-sqlite3-wasm/dist', WASM)));
write('lib/index.js', code);
for (const [name, { source }] of Object.entries(assets)) {
  write(['licenses.txt', 'package.json'].includes(name) ? name : `lib/${name}`, withDirname(source));
}
for (const [file, content] of entryFiles) write(file, content, 0o755);
