// Asks the real upstream. Import this on demand: only recording needs it, and the library is slow to load.
import type { IncomingHttpHeaders } from 'node:http';
import { Fault } from '../../../core/fault.ts';
import { proxyAgent } from '../../../system/proxy.ts';
import { formatDuration } from '../../../util/duration.ts';
import { codeOf, messageOf } from '../../../util/errors.ts';
import { excerpt } from '../../../util/text.ts';
import { bodyOf, decompress, ENCODINGS, readBody } from './body.ts';
import { type Headers, lineOf, type Response } from './exchange.ts';

/** These are about one connection, or about the bytes as they travelled. */
const OF_TRANSPORT =
  /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|host|content-length|accept-encoding)$/;
/** These differ at every recording, or speak only to browsers and caches. */
const NOISE = [
  /^(date|age|expires|server|via|vary|pragma|alt-svc|nel|report-to|server-timing|content-(encoding|md5)|digest)$/,
  /^(access-control|cross-origin|content-security|strict-transport|referrer|permissions|cf|x-amz-cf|x-envoy)-/,
  /^x-(cache|served-by|timer|powered-by|runtime|frame-options|xss-protection|content-type-options|dns-prefetch)/,
  /^x-(download-options|permitted-cross-domain)|(request|trace|correlation)-?id$/,
];

export interface Outgoing {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

/** Follows no redirect: that is for the server to do. `timeout` is in milliseconds. */
export async function forward(origin: string, sent: Outgoing, timeout: number): Promise<Response> {
  const { method, url, bytes } = sent;
  const asked = excerpt(lineOf({ method, url: url.split('?', 1)[0] ?? '' }), 200);
  const what = `the answer to ${asked}`;
  const dispatcher = proxyAgent();
  const signal = AbortSignal.timeout(timeout);
  try {
    const { statusCode, headers, body } = await dispatcher.request({
      origin,
      path: url,
      method: method as 'GET',
      headers: { ...without(sent.headers, [OF_TRANSPORT]), 'accept-encoding': ENCODINGS },
      body: bytes.length > 0 ? bytes : undefined,
      signal,
    });
    const plain = decompress(await readBody(body, what), headers['content-encoding']?.toString(), what);
    // The answer to HEAD has the length, but not the body that would tell it.
    const length = method === 'HEAD' ? headers['content-length'] : undefined;
    return {
      status: statusCode,
      headers: { ...without(headers, [OF_TRANSPORT, ...NOISE]), ...(length && { 'content-length': length }) },
      ...bodyOf(plain, /json/i.test(String(headers['content-type']))),
    };
  } catch (error) {
    if (error instanceof Fault) throw error;
    const cause = signal.aborted
      ? `no complete answer within ${formatDuration(timeout)}`
      : (codeOf(error) ?? messageOf(error));
    const fix = /SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY)/.test(cause)
      ? 'if you trust its certificate, set NODE_EXTRA_CA_CERTS to a file that holds it or its issuer'
      : 'recording needs the network: check that, and the address in upstream';
    throw new Fault('http.upstream', `${origin} did not answer ${asked} (${cause})`, fix);
  } finally {
    await dispatcher.destroy();
  }
}

function without(headers: IncomingHttpHeaders, patterns: RegExp[]): Headers {
  const kept = Object.entries(headers).filter(([name]) => !patterns.some((pattern) => pattern.test(name)));
  return Object.fromEntries(kept.sort()) as Headers;
}
