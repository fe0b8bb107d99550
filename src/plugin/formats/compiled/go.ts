import { basename, dirname, join } from 'node:path';
import { readIfExists, relativePath } from '../../../util/files.ts';
import { likeliest, lineWith, type Program } from './program.ts';

const SDK =
  /^(require)?\s*github\.com\/(modelcontextprotocol\/go-sdk|mark3labs\/mcp-go|metoro-io\/mcp-golang|ThinkInAIXYZ\/go-mcp)(\/v\d+)? \S+\s*$/;
const NOT_SHIPPED = /(^|\/)(_[^/]*|examples?|testdata|tests?|e2e|scripts?|hack|vendor)(\/|$)/;
/** Without its import of the SDK's server, a project is only a client. */
const SERVES = /\bNew(MCP)?Server\(|\bServeStdio\(|StdioTransport|StdioServer/;

export function goProgram(dir: string, files: readonly string[]): Program | undefined {
  const file = join(dir, 'go.mod');
  const text = readIfExists(file) ?? '';
  const at = lineWith(SDK, file, text);
  if (!at) return undefined;
  const inner = files
    .filter((each) => basename(each) === 'go.mod' && each !== file)
    .map((each) => each.slice(0, -'go.mod'.length));
  const sources = files
    .filter(
      (each) => each.endsWith('.go') && !each.endsWith('_test.go') && !inner.some((module) => each.startsWith(module)),
    )
    .filter((each) => !NOT_SHIPPED.test(relativePath(dir, dirname(each))))
    .map((each) => ({ folder: dirname(each), text: readIfExists(each) ?? '' }));
  if (!sources.some((source) => SERVES.test(source.text))) return undefined;

  const project = basename(/^module\s+"?([^\s"]+)/m.exec(text)?.[1]?.replace(/\/v\d+$/, '') ?? dir);
  const mains = sources
    .filter((source) => /^package main\b/m.test(source.text) && /^func main\(/m.test(source.text))
    .filter((source) => !/^\/\/go:build ignore/m.test(source.text))
    .map(({ folder }) => ({ name: folder === dir ? project : basename(folder), path: relativePath(dir, folder) }));
  const main = likeliest(mains, project);
  if (!main) return undefined;
  const name = /mcp/i.test(main.name) || !/^(cmd|server|main|app)$/.test(main.name) ? main.name : project;
  return { name, at, words: ['go', 'run', main.path === '.' ? '.' : `./${main.path}`] };
}
