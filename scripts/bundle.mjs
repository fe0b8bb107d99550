// Builds dist/: one ncc bundle in dist/lib, whose chunks the small entry files beside it share.
// It is minified CommonJS, which Node.js starts sooner than ES modules.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import { execaSync } from 'execa';
import { entryFiles } from './entries.mjs';
import { licences } from './licences.mjs';
import { FOLDER, LIBRARIES } from './on-demand.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const installed = (...path) => join(root, 'node_modules', ...path);

function write(name, content, mode) {
  const file = join(root, 'dist', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode });
}

/** V8 compiles a function in brackets as it reads it, but would read each of webpack's arrow functions twice. */
const eager = (code) => code.replace(/^(\/\*\*\*\/ \()(\([\w, ]*\)) => \{$/gm, '$1function$2 {');

/** In dist/ these files lie beside the chunks, and resolving a # name would load Node's whole ES module resolver. */
const besideChunks = (code) => code.replaceAll('#on-demand/', './');

/** ncc writes `import.meta.url` with require and __filename, which Azure's client has variables of its own for. */
const unshadowed = (code) => code.replace(/\w+_(require\(["']url["']\)\.pathToFileURL\()\w+_filename/g, '$1__filename');

/** Names stay, for the stack that PLUGIN_GATE_DEBUG shows and for libraries that go by a class's name. */
const minified = (code) =>
  transformSync(besideChunks(eager(unshadowed(String(code)))), {
    minifySyntax: true,
    minifyWhitespace: true,
    legalComments: 'none',
    target: 'node20',
    define: { 'import.meta.filename': '__filename' },
  }).code;

rmSync(join(root, '.build'), { recursive: true, force: true });
// `npm run lint` checks the types; here tsc only strips them.
execaSync('tsc', ['--noCheck'], { cwd: root, preferLocal: true, stdio: 'inherit' });
const { code, assets } = await ncc(join(root, '.build/main.js'), {
  cache: false,
  quiet: true,
  esm: false,
  externals: {
    ...Object.fromEntries(LIBRARIES.map((name) => [name, `./${name}.cjs`])),
    undici: './undici.lazy.cjs',
  },
  // Otherwise ncc takes a path that is built at run time for an asset, rewrites it, and copies in what matches.
  filterAssetBase: join(root, '.build'),
  license: 'licenses.txt',
  target: 'es2022',
});

rmSync(join(root, 'dist'), { recursive: true, force: true });
const { 'licenses.txt': found, ...chunks } = assets;
write('licenses.txt', licences(found.source, LIBRARIES));
write('package.json', '{ "type": "commonjs" }\n');
write('lib/index.js', minified(code));
for (const [name, { source }] of Object.entries(chunks)) write(`lib/${name}`, minified(source));
for (const name of readdirSync(FOLDER)) write(`lib/${name}`, readFileSync(join(FOLDER, name)));
// SQLite looks for this beside its own code.
write('lib/node-sqlite3-wasm.wasm', readFileSync(installed('node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm')));
for (const [file, content] of entryFiles("require('./lib/index.js')")) write(file, content, 0o755);
