// What the jobs have in common.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

export const CLI = join(ROOT, process.env.PLUGIN_GATE_BUILD ?? 'dist', 'cli.js');
export const MEMORY = join(ROOT, 'node_modules/@modelcontextprotocol/server-memory/dist/index.js');
export const MEMORY_SETTINGS = `servers:\n  memory: { command: node, args: [${JSON.stringify(MEMORY)}] }\n`;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const thousands = (count) => count.toLocaleString('en');

export function write(dir, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), content);
  }
}

export const gate = (args, says, more) => ({
  name: 'plugin-gate',
  command: [process.execPath, CLI, ...args],
  says,
  ...more,
});

export const allPassed = (cases) => new RegExp(`\\b${thousands(cases)} of ${thousands(cases)} `);

/** `atMost` is how many times its time the gate may take. */
export const bareClient = (calls, atMost) => ({
  name: 'bare JSON-RPC client',
  command: [process.execPath, join(import.meta.dirname, 'bare-client.mjs'), MEMORY, String(calls)],
  says: new RegExp(`^9 tools, ${calls} passed`),
  atMost,
});
