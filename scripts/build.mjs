// The one build: dist/ and the tests' .draft/ are the same files.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { rolldown } from 'rolldown';
import { generate } from './generate.mjs';
import { licences } from './licences.mjs';
import { onDemandSources } from './on-demand.mjs';
import { ROOT } from './root.mjs';

/** The small files beside lib/, and the export of src/main.ts that each calls. */
const ENTRY_FILES = { 'cli.js': 'cli', 'index.js': 'action', 'job.js': 'job', 'post.js': 'post' };

/** SQLite looks for this beside its own code. */
const SQLITE = 'node-sqlite3-wasm.wasm';

/** Replaces `folder` with the program. */
export async function build(folder) {
  await generate();
  const { chunks, modules } = await bundle();

  const write = (name, content, mode) => {
    const file = resolve(ROOT, folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { mode });
  };
  rmSync(resolve(ROOT, folder), { recursive: true, force: true });
  for (const { fileName, code } of chunks) write(`lib/${fileName}`, code);
  write(`lib/${SQLITE}`, readFileSync(join(ROOT, 'node_modules/node-sqlite3-wasm/dist', SQLITE)));
  for (const [file, entry] of Object.entries(ENTRY_FILES))
    write(file, `#!/usr/bin/env node\nrequire('./lib/index.js').${entry}();\n`, 0o755);
  write('package.json', '{ "type": "commonjs" }\n');
  write('licenses.txt', licences(modules));
}

/** Gives the files of lib/, each with the modules that it holds, and every module that was read. Writes nothing. */
export async function bundle() {
  // These are given to the bundler as if they were files in the repository's folder.
  const onDemand = [...onDemandSources()].map(([name, code]) => ({ name, code, id: join(ROOT, `${name}.cjs`) }));
  const sourceOf = new Map(onDemand.map(({ id, code }) => [id, code]));
  const modules = [];

  const bundler = await rolldown({
    cwd: ROOT,
    input: { index: 'src/main.ts', ...Object.fromEntries(onDemand.map(({ name, id }) => [name, id])) },
    platform: 'node',
    resolve: {
      // The `main` of jsonc-parser hides its imports from bundlers.
      alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
      // Modules are ordered by their paths, which must not depend on where a linked node_modules really is.
      symlinks: false,
    },
    transform: { target: 'node20', define: { ON_DEMAND_FOLDER: '"."' } },
    // @actions/core imports an HTTP client for one function that we never call, and undici is slow to load.
    treeshake: {
      moduleSideEffects: [{ test: /node_modules[\\/](@actions[\\/]http-client|undici)[\\/]/, sideEffects: false }],
    },
    // An import that cannot be resolved is only a warning to the bundler.
    onLog: (level, log, handle) => handle(level === 'warn' ? 'error' : level, log),
    checks: { pluginTimings: false },
    plugins: [
      {
        name: 'on-demand',
        resolveId: (id) => (sourceOf.has(id) ? id : null),
        load: (id) => sourceOf.get(id),
      },
      { name: 'list-modules', moduleParsed: ({ id }) => void modules.push(id) },
    ],
  });
  const { output } = await bundler.generate({
    // Node.js starts CommonJS sooner than ES modules.
    format: 'cjs',
    dynamicImportInCjs: false,
    entryFileNames: ({ name }) => (name === 'index' ? 'index.js' : '[name].cjs'),
    chunkFileNames: '[name].js',
    // Names stay, for the stack that PLUGIN_GATE_DEBUG shows and for libraries that go by a class's name.
    keepNames: true,
    minify: { mangle: false, compress: { keepNames: { function: true, class: true } } },
    comments: false,
  });
  await bundler.close();
  return { chunks: output, modules };
}
