import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { download } from '../../src/toolchain/download.ts';
import { nodeArchive } from '../../src/toolchain/node/releases.ts';
import { wantedNode } from '../../src/toolchain/node/version.ts';
import { uvArchive } from '../../src/toolchain/python/releases.ts';
import { Toolchain } from '../../src/toolchain/toolchain.ts';
import { loopback, mirror, sha256 } from '../support/loopback.js';
import { memoryProject } from '../support/memory.js';
import { project, tempDir } from '../support/project.js';

const toolchainIn = (dir) => new Toolchain(dir, { log() {}, working() {} });

test('a download outlasts a 503 and a cut connection, is kept, and is fetched again once damaged', async () => {
  const { url, asked } = await loopback((_, response) => {
    if (asked.length === 1) response.writeHead(503).end();
    else if (asked.length === 2) response.writeHead(200, { 'content-length': 5 }).write('wh', () => response.destroy());
    else response.end('whole');
  });
  const dir = tempDir();
  const get = () => download(`${url}/tool`, sha256('whole'), toolchainIn(dir));

  const file = await get();
  expect(await get()).toBe(file);
  expect(asked).toHaveLength(3);
  writeFileSync(file, 'damaged');
  expect(readFileSync(await get(), 'utf8')).toBe('whole');
});

test('a wrong checksum leaves nothing behind, and a 404 is asked for once and shows no password', async () => {
  const { url, asked } = await mirror({ '/tool': 'other' });
  const dir = tempDir();

  await expect(download(`${url}/tool`, sha256('whole'), toolchainIn(dir))).rejects.toThrow(
    `${url}/tool was refused: its SHA-256 is ${sha256('other')}, not ${sha256('whole')}.`,
  );
  await expect(download(`${url.replace('//', '//me:pw@')}/gone`, sha256(''), toolchainIn(dir))).rejects.toThrow(
    `Could not download ${url}/gone: HTTP 404.`,
  );
  expect(readdirSync(dir)).toEqual([]);
  expect(asked).toEqual(['/tool', '/gone']);
});

test.each([
  ['linux', 'x64', 'node-v24.1.0-linux-x64.tar.gz', 'uv-x86_64-unknown-linux-gnu.tar.gz'],
  ['linux', 'arm64', 'node-v24.1.0-linux-arm64.tar.gz', 'uv-aarch64-unknown-linux-gnu.tar.gz'],
  ['darwin', 'x64', 'node-v24.1.0-darwin-x64.tar.gz', 'uv-x86_64-apple-darwin.tar.gz'],
  ['darwin', 'arm64', 'node-v24.1.0-darwin-arm64.tar.gz', 'uv-aarch64-apple-darwin.tar.gz'],
  ['win32', 'x64', 'node-v24.1.0-win-x64.zip', 'uv-x86_64-pc-windows-msvc.zip'],
  ['win32', 'arm64', 'node-v24.1.0-win-arm64.zip', 'uv-aarch64-pc-windows-msvc.zip'],
])('the archives for %s on %s', (platform, arch, node, uv) => {
  expect([nodeArchive('24.1.0', { platform, arch }), uvArchive({ platform, arch })]).toEqual([node, uv]);
});

test.each([
  [{ '.nvmrc': '# ours\r\nv22.1 # why\r\n', 'a/package.json': { engines: { node: '20' } } }, 'v22.1', '.nvmrc'],
  [{ '.nvmrc': '20', 'a/.node-version': 'lts/Jod\n' }, '22', 'a/.node-version'],
  [{ '.nvmrc': '\n', 'package.json': { engines: { node: '>=18' } } }, '>=18', 'package.json'],
])('the wanted Node.js of %j', (files, range, file) => {
  const { dir, path } = project(files);
  expect(wantedNode(path('a'), dir)).toMatchObject({ range, file, binding: file !== 'package.json' });
});

test('a Node.js that cannot be had stops the run for .nvmrc, and only warns for engines', async () => {
  const { url } = await mirror();
  const plugin = memoryProject().write({ 'package.json': { engines: { node: '>=99' } }, taken: '' });
  const check = () => plugin.run(['check', '--node-mirror', url, '--cache-dir', 'taken/cache']);

  const advised = await check();
  expect(advised.exitCode, advised.stdout).toBe(0);
  expect(advised.stderr).toMatch(/package\.json asks for Node\.js >=99, but \d+\.\d+\.\d+ is used/);
  expect(advised.stderr).toMatch(/The cache folder .* cannot be written to \(\w+\), so everything is installed afresh/);

  plugin.write({ '.nvmrc': '99\n' });
  const bound = await check();
  expect(bound.exitCode).toBe(2);
  expect(bound.stderr).toContain(
    `.nvmrc asks for Node.js 99, which is not here. Could not download ${url}/index.json: HTTP 404.`,
  );
});
