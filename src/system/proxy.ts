// Node's own fetch ignores https_proxy. Import this on demand: the library is slow to load.
import { EnvHttpProxyAgent, fetch, type RequestInit } from 'undici';

/** Goes by https_proxy, http_proxy and no_proxy. */
export function proxyAgent(): EnvHttpProxyAgent {
  // The library warns that this class is experimental, which is no concern of a user's.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return new EnvHttpProxyAgent();
  } finally {
    process.emitWarning = emitWarning;
  }
}

let shared: EnvHttpProxyAgent | undefined;

/** The library's types are its own copies of the standard ones, and so need the casts. */
export const fetchThroughProxy = ((url: string, init?: RequestInit) => {
  shared ??= proxyAgent();
  return fetch(url, { ...init, dispatcher: shared });
}) as unknown as typeof globalThis.fetch;
