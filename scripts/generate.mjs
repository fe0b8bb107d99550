// Writes src/generated/: what the source needs and nobody should keep in step by hand.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import './embed.mjs';
import { buildSync } from 'esbuild';
import { writeOnDemand } from './on-demand.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const sources = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .sort();

function write(name, lines) {
  const file = `src/${name}.generated.ts`;
  const text = `// Written by scripts/generate.mjs. Do not edit.\n${lines.join('\n')}\n`;
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/** Imports one export from every file that matches, so that adding a file is all it takes to add one more. */
function importAll(name, exportName, pattern) {
  const paths = sources.filter((file) => pattern.test(file)).map((file) => posix.relative(posix.dirname(name), file));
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

/** A reporter's name is its flag, and it is loaded only when that is given. */
function writeReporters() {
  const files = readdirSync('src/report/outputs').sort();
  const keyOf = (file) => file.slice(0, -3).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const entries = files.map((file) => `  ${keyOf(file)}: () => import('./outputs/${file}'),`);
  write('report/reporters', ['export const reporters = {', ...entries, '};']);
  write('core/reporter-names', [`export const REPORTER_NAMES = ${JSON.stringify(files.map(keyOf))} as const;`]);
}

/** The trace page is one file, so its script and style travel as strings. */
function writeViewer() {
  const inline = (file) => {
    const options = { entryPoints: [`src/report/viewer/browser/${file}`], absWorkingDir: process.cwd() };
    return JSON.stringify(buildSync({ ...options, bundle: true, write: false }).outputFiles[0].text);
  };
  write('report/viewer/assets', [
    `export const SCRIPT = ${inline('main.ts')};`,
    `export const STYLE = ${inline('style.css')};`,
  ]);
}

write('core/version', [`export const VERSION = '${readJson('package.json').version}';`]);
writeList('plugin/formats/index', 'formats', 'format', /^plugin\/formats\/[^/]+\/index\.ts$/);
writeList('trace/readers', 'readers', 'reader', /^trace\/readers\/[^/]+\.ts$/);
writeList('stages/lint/checks', 'checks', 'check', /\/checks\/[^/]+\.ts$/);
writeRules();
writeReporters();
writeOnDemand();
writeViewer();
