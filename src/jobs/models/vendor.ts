import { fetchThroughProxy } from '../../system/proxy.ts';
import type { ModelAnswer, ModelRequest } from './model.ts';

export interface Access {
  apiKey: string;
  url: string;
}

/** Why a model stopped before its answer was whole. */
export interface EarlyStop {
  kind: 'length' | 'refused' | 'failed';
  /** The API's own word for it. */
  reason: string;
  explanation?: string | null;
}

export interface VendorAnswer extends ModelAnswer {
  earlyStop?: EarlyStop;
}

/** Asks one vendor's API. `model` is without the vendor's prefix. */
export type Vendor = (request: ModelRequest, model: string) => Promise<VendorAnswer>;

/** The SDKs wait and try again after a 429, a 5xx or a lost connection. */
export const CLIENT_OPTIONS = {
  maxRetries: 3,
  timeout: 5 * 60_000,
  logLevel: 'off',
  fetch: fetchThroughProxy,
} as const;
