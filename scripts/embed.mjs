// Writes the Python files that host a Kotoba plugin into src/generated/ as strings, so that they reach the bundle.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const from = new URL('../src/servers/kotoba/host/', import.meta.url);
const to = new URL('../src/servers/kotoba/host.generated.ts', import.meta.url);

const names = readdirSync(from).filter((name) => name.endsWith('.py'));
const files = names.sort().map((name) => [name, readFileSync(new URL(name, from), 'utf8').replaceAll('\r\n', '\n')]);
const text = `export const HOST_FILES: [name: string, code: string][] = ${JSON.stringify(files, null, 2)};\n`;
mkdirSync(new URL('.', to), { recursive: true });
if (!existsSync(to) || readFileSync(to, 'utf8') !== text) writeFileSync(to, text);
