// Builds dist/: one ncc bundle in dist/lib, whose chunks the small entry files beside it share.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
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
  license: 'licenses.txt',
  target: 'es2022',
});

rmSync(join(root, 'dist'), { recursive: true, force: true });
write('lib/index.js', code);
for (const [name, { source }] of Object.entries(assets)) {
  write(['licenses.txt', 'package.json'].includes(name) ? name : `lib/${name}`, source);
}
for (const [file, content] of entryFiles) write(file, content, 0o755);
