import type { Body } from './body.ts';

export type Headers = Record<string, string | string[]>;

/** Its headers are never kept, since that is where most credentials travel. */
export interface Request extends Body {
  method: string;
  /** The path and the query. */
  url: string;
}

export interface Response extends Body {
  status: number;
  headers?: Headers;
}

export interface Exchange {
  request: Request;
  response: Response;
}

export const lineOf = ({ method, url }: Pick<Request, 'method' | 'url'>): string => `${method} ${url}`;
