// Writes src/generated/: what the source needs and nobody should keep in step by hand.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import './embed.mjs';
import { buildSync } from 'esbuild';
import { writeOnDemand } from './on-demand.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const filesIn = (dir, ending) => (existsSync(dir) ? readdirSync(dir) : []).filter((f) => f.endsWith(ending)).sort();
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function write(name, lines) {
  const file = `src/generated/${name}`;
  const text = `${lines.join('\n')}\n`;
  mkdirSync(file.replace(/[^/]*$/, ''), { recursive: true });
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/** Imports one export from every module of some folders, so that adding a file is all it takes to add one more. */
function importAll(name, ...dirs) {
  const files = dirs.flatMap((dir) => filesIn(`src/${dir}`, '.ts').map((file) => `../${dir}/${file}`));
  return {
    imports: files.map((file, i) => `import { ${name} as m${i} } from '${file}';`),
    names: files.map((_, i) => `m${i}`),
  };
}

function writeList(file, listName, exportName, dir) {
  const { imports, names } = importAll(exportName, dir);
  write(file, [...imports, `export const ${listName} = [${names.join(', ')}];`]);
}

/** Every rule's severity and summary as plain data, so that knowing them loads none of the checks. */
function writeCatalogue() {
  const save = (rules) =>
    write('catalogue.ts', [`export const catalogue = ${JSON.stringify(rules, null, 2)} as const;`]);
  // The checks themselves import it.
  if (!existsSync('src/generated/catalogue.ts')) save({});
  const { imports, names } = importAll('rules', 'rules', 'lint/rules');
  const contents = [...imports, `export default { ${names.map((name) => `...${name}`).join(', ')} };`].join('\n');
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: `${process.cwd()}/src/generated` },
    bundle: true,
    packages: 'external',
    platform: 'node',
    define: { 'import.meta.filename': '__filename' },
    write: false,
  }).outputFiles;
  const module = {};
  compileFunction(text, ['module', 'require', '__filename'])(
    module,
    createRequire(import.meta.url),
    import.meta.filename,
  );
  save(module.exports.default);
  return module.exports.default;
}

/** `--help` needs every reporter's line of help, so that is copied out, and a reporter loads only when it is asked for. */
function writeReporters() {
  const entries = filesIn('src/report/outputs', '.ts').map((file) => {
    const source = readFileSync(`src/report/outputs/${file}`, 'utf8');
    const [, help] = /^export const help =\s+((['"]).+\2);$/m.exec(source) ?? [];
    if (!help) throw new Error(`src/report/outputs/${file} must have the line: export const help = 'some text';`);
    const key = file.slice(0, -3).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    return `  ${key}: { help: ${help}, load: () => import('../report/outputs/${file}') },`;
  });
  write('reporters.ts', ['export const reporters = {', ...entries, '};']);
}

/** The trace page is one file, so its script and style travel as strings. */
function writeViewer() {
  const inline = (file) => {
    const options = { entryPoints: [`src/report/viewer/browser/${file}`], absWorkingDir: process.cwd() };
    return JSON.stringify(buildSync({ ...options, bundle: true, write: false }).outputFiles[0].text);
  };
  write('viewer.ts', [`export const SCRIPT = ${inline('main.ts')};`, `export const STYLE = ${inline('style.css')};`]);
}

write('version.ts', [`export const VERSION = '${readJson('package.json').version}';`]);
writeList('formats.ts', 'formats', 'format', 'plugin/formats');
writeList('readers.ts', 'readers', 'reader', 'trace/readers');
writeList('checks.ts', 'checks', 'check', 'lint/rules');
writeReporters();
writeOnDemand();
writeViewer();
export const catalogue = writeCatalogue();
