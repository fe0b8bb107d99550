// Downloads files. Nothing enters the cache before its checksum is known to be right.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CannotRun, codeOf, messageOf } from '../util/errors.ts';
import { isFile, writeAtomic } from '../util/files.ts';
import type { Toolchain } from './toolchain.ts';

const PAUSES_MS = [250, 1500];
const SILENCE_LIMIT_MS = 30_000;

/** The file could not be had. Unlike a wrong checksum, this is a reason to try another source. */
export class Unreachable extends CannotRun {}

const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** An address may hold a password or a signature. */
const shown = (url: string): string => url.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/, '');

/** Gives the path of the file in the cache, under the name that it has in `url`. */
export function download(url: string, sha256: string, toolchain: Toolchain): Promise<string> {
  const expected = sha256.toLowerCase();
  return toolchain.once(`download ${expected} ${url}`, async () => {
    if (!/^[\da-f]{64}$/.test(expected))
      throw new CannotRun(`The checksum for ${shown(url)} is not a SHA-256. Give its 64 hexadecimal digits.`);
    const name = /\w[\w.+-]{0,200}$/.exec(shown(url))?.[0] ?? 'file';
    const file = join(toolchain.cacheDir, 'downloads', expected, name);
    if (isFile(file) && digestOf(readFileSync(file)) === expected) return file;
    writeAtomic(file, await fetchVerified(url, expected, toolchain));
    return file;
  });
}

export async function fetchVerified(url: string, sha256: string, toolchain: Toolchain): Promise<Buffer> {
  const expected = sha256.toLowerCase();
  toolchain.progress.log('info', `Downloading ${shown(url)}`);
  const bytes = await fetchBytes(url);
  const actual = digestOf(bytes);
  if (actual !== expected)
    throw new CannotRun(
      `${shown(url)} was refused: its SHA-256 is ${actual}, not ${expected}. Check the address and the checksum.`,
    );
  return bytes;
}

/** Tries three times, unless the answer is one that will not change. */
export async function fetchBytes(url: string): Promise<Buffer> {
  for (let attempt = 0; ; attempt++) {
    const answer = await ask(url).catch((error) => ({ why: messageOf(error) || `${codeOf(error)}`, mayPass: true }));
    if (Buffer.isBuffer(answer)) return answer;
    const pause = PAUSES_MS[attempt];
    if (!answer.mayPass || pause === undefined)
      throw new Unreachable(`Could not download ${shown(url)}: ${answer.why}. Check the address and the network.`);
    await sleep(pause);
  }
}

async function ask(url: string): Promise<Buffer | { why: string; mayPass: boolean }> {
  // Unlike Node's fetch, this client honours https_proxy and no_proxy.
  const { HttpClient } = await import('@actions/http-client');
  const client = new HttpClient('plugin-gate', [], { socketTimeout: SILENCE_LIMIT_MS });
  const { username, password } = new URL(url);
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
  try {
    const { message } = await client.get(url, username ? { authorization: `Basic ${login}` } : {});
    const status = message.statusCode ?? 0;
    message.setTimeout(SILENCE_LIMIT_MS, () => message.destroy(new Error('the server went silent')));
    if (status === 200) return await buffer(message);
    message.destroy();
    return { why: `HTTP ${status}`, mayPass: status >= 500 || status === 408 || status === 429 };
  } finally {
    client.dispose();
  }
}
