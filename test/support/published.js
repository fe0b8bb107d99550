import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { loopback } from './loopback.js';
import { project } from './project.js';
import { serverSource } from './written-server.js';

export const OK = `return 'ok';`;

/** A server's source as a program. Its `before` is on line 4, and its tools start on line 6. */
export const program = (tools = { a: OK }, options = {}) => `#!/usr/bin/env node\n${serverSource(tools, options)}`;

/** An npm package whose program is a server, and which the gate finds by its server.json alone. */
export function packageFiles(manifest = {}, source = program()) {
  return {
    'package.json': {
      name: 'shop-mcp',
      version: '1.0.0',
      mcpName: 'io.github.acme/shop',
      bin: 'server.mjs',
      ...manifest,
    },
    'server.json': {
      $schema: 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json',
      name: 'io.github.acme/shop',
      description: 'A shop.',
      version: '1.0.0',
      remotes: [{ type: 'streamable-http', url: 'https://shop.invalid/mcp' }],
    },
    'server.mjs': source,
  };
}

/** The line of a project's file that has this text, as FILE:LINE. */
export function lineOf(repo, file, text) {
  const index = repo
    .read(file)
    .split('\n')
    .findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${file} does not contain ${text}`);
  return `${file}:${index + 1}`;
}

/** A loopback npm registry with one package, `words`. `publish` adds a version with this index.mjs. */
export async function wordsRegistry() {
  const versions = {};
  const archives = {};
  const registry = await loopback(({ path }, response) => {
    const packument = { name: 'words', versions, 'dist-tags': { latest: Object.keys(versions).at(-1) } };
    // As long as a real registry lets its answers be kept.
    response.setHeader('cache-control', 'public, max-age=300');
    if (path === '/words') response.setHeader('content-type', 'application/json').end(JSON.stringify(packument));
    else response.writeHead(path in archives ? 200 : 404).end(archives[path]);
  });
  function publish(version, source) {
    const manifest = { name: 'words', version, exports: './index.mjs' };
    const folder = project({ 'package/package.json': manifest, 'package/index.mjs': source });
    execFileSync('tar', ['-czf', 'words.tgz', 'package'], { cwd: folder.dir });
    const path = `/words/-/words-${version}.tgz`;
    archives[path] = readFileSync(folder.path('words.tgz'));
    const integrity = `sha512-${createHash('sha512').update(archives[path]).digest('base64')}`;
    versions[version] = { ...manifest, dist: { tarball: registry.url + path, integrity } };
  }
  return { publish, env: { npm_config_registry: registry.url } };
}
