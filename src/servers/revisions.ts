// The two eras of MCP: the revisions that open with `initialize`, and the one in which each request stands alone.
import { VERSION } from '../core/version.generated.ts';

export const WITH_HANDSHAKE = '2025-11-25';
export const STATELESS = '2026-07-28';

export type Era = 'handshake' | 'stateless';

export const CLIENT = { name: 'plugin-gate', version: VERSION };

/** The `_meta` that makes a request one of the stateless era. A server of the other era ignores it. */
export const STATELESS_META = {
  'io.modelcontextprotocol/protocolVersion': STATELESS,
  'io.modelcontextprotocol/clientInfo': CLIENT,
  'io.modelcontextprotocol/clientCapabilities': {},
};
