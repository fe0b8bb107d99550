// What a server's source says about serving MCP over HTTP.

const HTTP_CODE =
  /StreamableHTTPServerTransport|SSEServerTransport|createMcpHandler|transport(Type)?\s*[=:]\s*["'](streamable-http|http|sse|httpStream)["']|\b(streamable_http|http|sse)_app\(/;
/** Python's SDKs use stdio where `run` is given no transport. */
const STDIO_CODE = /stdio|\.run(_async)?\(\s*\)/i;
const STREAMABLE_CODE = /streamable|createMcpHandler|httpStream|["']http["']\s*[,)]|\bhttp_app\(/i;
const ROUTE = /(?:\.(?:post|all|use)\(\s*|\b(?:path|endpoint)\s*[=:]\s*|===?\s*)["'`](\/[\w/-]{0,80})["'`]/g;

/** `texts` are all of its source files. */
export function servesOnlyHttp(texts: string[]): boolean {
  return texts.some((text) => HTTP_CODE.test(text)) && !texts.some((text) => STDIO_CODE.test(text));
}

/** The path at which it most likely answers. */
export function guessPath(texts: string[]): string {
  const serving = texts.filter((text) => HTTP_CODE.test(text));
  if (serving.length > 0 && !serving.some((text) => STREAMABLE_CODE.test(text))) return '/sse';
  const routes = serving.flatMap((text) => Array.from(text.matchAll(ROUTE), ([, path = '']) => path));
  if (routes.includes('/mcp')) return '/mcp';
  const postsToRoot = serving.some((text) => /\.(post|all)\(\s*["'`]\/["'`]/.test(text));
  return routes.find((path) => /\/mcp\/?$/.test(path)) ?? (postsToRoot ? '/' : '/mcp');
}
