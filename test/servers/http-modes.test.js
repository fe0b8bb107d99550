import { expect, test } from 'vitest';
import { findModesInReadme, withGivenPort } from '../../src/plugin/http-modes.ts';

const args = (...words) => [{ args: words, env: {} }];
const env = (variables) => [{ args: [], env: variables }];

test.each([
  ['npx shop --transport http --port 8080', args('--transport', 'http')],
  ['uvx shop --transport=streamable-http', args('--transport', 'streamable-http')],
  ['"args": ["shop", "--transport", "http"]', args('--transport', 'http')],
  ['  --transport <stdio|http>  How to connect', args('--transport', 'http')],
  ['shop --http', args('--http')],
  ['npx @acme/shop@1 streamableHttp', args('streamableHttp')],
  ['MCP_TRANSPORT=http PORT=3000 npx shop', env({ MCP_TRANSPORT: 'http' })],
  ['| `TRANSPORT` | `stdio` or `http` |', env({ TRANSPORT: 'http' })],
  ['  - SHOP_HTTP_PORT=8080', env({ SHOP_HTTP_PORT: '${PORT}' })],
  ['claude mcp add --transport http shop https://shop.invalid/mcp', []],
  ['shop --transport stdio', []],
  ['shop --http-proxy http://proxy.invalid', []],
  ['shop http://shop.invalid', []],
  ['Run shop HTTP', []],
])('the README line %s', (line, modes) => {
  expect(findModesInReadme(line, ['shop'])).toEqual(modes);
});

test("only the server's own port is replaced", () => {
  expect(withGivenPort({ args: ['--port', '80', '80'], env: { PORT: '80', DB_PORT: '5432' } })).toEqual({
    args: ['--port', '${PORT}', '80'],
    env: { PORT: '${PORT}', DB_PORT: '5432' },
  });
});
