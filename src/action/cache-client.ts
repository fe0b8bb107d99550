import * as core from '@actions/core';
import { messageOf } from '../util/errors.ts';
import { safeToPrint } from '../util/printable.ts';
import { keepSecret, redact } from '../util/secrets.ts';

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
    // It blames every refusal on another job that saves the same entry, and gives the real cause only in passing.
    const refusal =
      /^::debug::Failed to reserve cache: (?:\w*Error: )?(.*)/m.exec(printed)?.[1] ??
      /^Failed to save: .*?More details: (.*)/m.exec(printed)?.[1];
    return { value, trouble: (complaint ?? refusal)?.replace(/^Failed to \w+: |%0[AD].*/g, '') };
  } catch (error) {
    return { trouble: messageOf(error) };
  } finally {
    process.stdout.write = write;
    // It masks the signature of each address that it is given, and its debug lines quote those addresses.
    const masks = Array.from(printed.matchAll(/^::add-mask::(.*)/gm), ([, value = '']) => value.replaceAll('%25', '%'));
    for (const value of masks) {
      keepSecret(value);
      core.setSecret(value);
    }
    if (core.isDebug())
      core.debug(safeToPrint(redact(printed.replace(/^::add-mask::.*\n/gm, '').replaceAll('%25', '%'))));
  }
}
