// Writes the *.generated.ts files of src/: what the source needs and nobody should keep in step by hand.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from './root.mjs';

const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .sort();

function write(name, lines) {
  const file = `src/${name}.generated.ts`;
  const text = `// Written by scripts/generate.mjs. Do not edit.\n${lines.join('\n')}\n`;
  if (!existsSync(join(ROOT, file)) || read(file) !== text) writeFileSync(join(ROOT, file), text);
}

/** Imports one export from every file that matches, so that adding a file is all it takes to add one more. */
function importAll(name, exportName, pattern) {
  const paths = filesIn('src')
    // A check may raise only rules that are defined elsewhere.
    .filter(
      (file) => pattern.test(file) && (exportName !== 'rules' || read(`src/${file}`).includes('export const rules')),
    )
    .map((file) => posix.relative(posix.dirname(name), file));
  return {
    imports: paths.map((path, i) => `import { ${exportName} as m${i} } from '${path.replace(/^(?!\.)/, './')}';`),
    names: paths.map((_, i) => `m${i}`),
  };
}

function writeList(name, listName, exportName, pattern) {
  const { imports, names } = importAll(name, exportName, pattern);
  write(name, [...imports, `export const ${listName} = [${names.join(', ')}];`]);
}

function writeRules() {
  const { imports, names } = importAll('gate/rules', 'rules', /^(?!core\/).*\/(rules|checks\/[^/]+)\.ts$/);
  write('gate/rules', [
    ...imports,
    `export const catalogue = { ${names.map((name) => `...${name}`).join(', ')} };`,
    "declare module '../core/rules.ts' {",
    '  interface KnownRules extends Record<keyof typeof catalogue, true> {}',
    '}',
  ]);
}

function writeStages() {
  const pattern = /^stages\/([^/]+)\/index\.ts$/;
  const { imports, names } = importAll('stages/index', 'stage', pattern);
  const folders = filesIn('src').flatMap((file) => pattern.exec(file)?.[1] ?? []);
  const entries = folders.map((folder, i) => `  '${folder}': ${names[i]},`);
  write('stages/index', [...imports, 'export const stages = {', ...entries, '};']);
}

/** A reporter's name is its flag, and it is loaded only when that is given. */
function writeReporters() {
  const files = filesIn('src/report/outputs');
  const keyOf = (file) => file.slice(0, -3).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const entries = files.map((file) => `  ${keyOf(file)}: () => import('./outputs/${file}'),`);
  write('report/reporters', ['export const reporters = {', ...entries, '};']);
  write('core/reporter-names', [`export const REPORTER_NAMES = ${JSON.stringify(files.map(keyOf))} as const;`]);
}

/** The trace page is one file, so its script and style travel as strings. */
async function writeViewer() {
  const folder = 'src/report/viewer/browser';
  const { output } = await build({
    cwd: ROOT,
    input: `${folder}/main.ts`,
    output: { format: 'iife', comments: false },
    experimental: { attachDebugInfo: 'none' },
    write: false,
  });
  const styles = ['base', 'header', 'toolbar', 'timeline', 'index'].map((name) => read(`${folder}/styles/${name}.css`));
  write('report/viewer/assets', [
    `export const SCRIPT = ${JSON.stringify(output[0].code)};`,
    `export const STYLE = ${JSON.stringify(styles.join(''))};`,
  ]);
}

/** The Python files that host a Kotoba plugin reach the bundle as strings. */
function writeKotobaHost() {
  const folder = 'src/servers/kotoba/host';
  const names = filesIn(folder).filter((name) => name.endsWith('.py'));
  const files = names.map((name) => [name, read(`${folder}/${name}`)]);
  write('servers/kotoba/host', [
    `export const HOST_FILES: [name: string, code: string][] = ${JSON.stringify(files, null, 2)};`,
  ]);
}

/** What contained Node.js and Python load first reaches the bundle as strings. */
async function writePreload(path) {
  const folder = `src/${path}`;
  const { output } = await build({
    cwd: ROOT,
    input: `${folder}/node.ts`,
    platform: 'node',
    output: { format: 'cjs', comments: false },
    experimental: { attachDebugInfo: 'none' },
    write: false,
  });
  const names = filesIn(folder).filter((name) => name.endsWith('.py'));
  const files = [['node.cjs', output[0].code], ...names.map((name) => [name, read(`${folder}/${name}`)])];
  write(path, [`export const PRELOAD_FILES: [name: string, code: string][] = ${JSON.stringify(files, null, 2)};`]);
}

export async function generate() {
  write('core/version', [`export const VERSION = '${JSON.parse(read('package.json')).version}';`]);
  writeList('plugin/formats/index', 'formats', 'format', /^plugin\/formats\/[^/]+\/index\.ts$/);
  writeList('trace/readers', 'readers', 'reader', /^trace\/readers\/[^/]+\.ts$/);
  writeList('stages/lint/checks', 'checks', 'check', /^(?!calls\/).*\/checks\/[^/]+\.ts$/);
  writeList('calls/plans', 'plans', 'plan', /^calls\/plans\/[^/]+\.ts$/);
  writeList('calls/checks', 'checks', 'check', /^calls\/checks\/[^/]+\.ts$/);
  writeRules();
  writeStages();
  writeReporters();
  writeKotobaHost();
  await writeViewer();
  await writePreload('servers/stand-in/preload');
  await writePreload('stages/hooks/preload');
}

if (process.argv[1] === import.meta.filename) await generate();
