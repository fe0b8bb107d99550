import { expect, test } from 'vitest';
import { guessPath, servesOnlyHttp } from '../../src/plugin/http-code.ts';

const STREAMS = 'new StreamableHTTPServerTransport();';

test.each([
  [[STREAMS], true],
  [['app.run(transport="streamable-http")'], true],
  [[STREAMS, 'new StdioServerTransport();'], false],
  [['web = app.http_app()', 'app.run()'], false],
  [['new StreamableHTTPClientTransport();'], false],
])('%j serves only HTTP: %s', (texts, expected) => {
  expect(servesOnlyHttp(texts)).toBe(expected);
});

test.each([
  [[], '/mcp'],
  [[STREAMS], '/mcp'],
  [[`${STREAMS} app.post('/', home); app.post('/mcp', serve);`], '/mcp'],
  [[`${STREAMS} app.all("/v1/mcp", serve);`], '/v1/mcp'],
  [[`${STREAMS} app.post('/', serve);`], '/'],
  [['app.run(transport="http", path="/tools/mcp")'], '/tools/mcp'],
  [['new SSEServerTransport();'], '/sse'],
  [['app.run(transport="sse")'], '/sse'],
])('%j answers at %s', (texts, expected) => {
  expect(guessPath(texts)).toBe(expected);
});
