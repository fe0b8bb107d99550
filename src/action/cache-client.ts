import * as core from '@actions/core';
import { messageOf } from '../util/errors.ts';
import { safeToPrint } from '../util/printable.ts';

type Client = typeof import('@actions/cache');

/**
 * The client tells of most failures only by printing annotations, some of them errors. This holds back what it
 * prints and gives the failure as `trouble`, so that a cache that is down costs one warning.
 */
export async function withCacheClient<Value>(
  work: (client: Client) => Promise<Value>,
): Promise<{ value?: Value; trouble?: string }> {
  const { write } = process.stdout;
  let printed = '';
  process.stdout.write = (chunk: string | Uint8Array) => {
    printed += Buffer.from(chunk).toString();
    return true;
  };
  try {
    const value = await work(await import('@actions/cache'));
    const complaint = [...printed.matchAll(/^::(?:warning|error)::(.*)/gm)].at(-1)?.[1];
    // It takes a service that is down for another job that saves the same entry, and says otherwise only in debug.
    const outage = /^::debug::Failed to reserve cache: .*?(Failed to make request after .*)/m.exec(printed)?.[1];
    return { value, trouble: (complaint ?? outage)?.replace(/^Failed to \w+: |%0[AD].*/g, '') };
  } catch (error) {
    return { trouble: messageOf(error) };
  } finally {
    process.stdout.write = write;
    if (core.isDebug()) core.debug(safeToPrint(printed));
  }
}
