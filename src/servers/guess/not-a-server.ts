// Clients and agents depend on an MCP SDK and have a program too, so they are found as servers are.
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import { Sources } from '../../plugin/sources.ts';

const SERVER_CODE =
  /\/sdk\/server|@modelcontextprotocol\/server|\b(McpServer|MCPServer|FastMCP|tmcp|mcp\.server)\b|tools\/list/;
const CLIENT_CODE = /\/sdk\/client|@modelcontextprotocol\/client|\b(mcp\.client|ClientSession)\b/;

/** For a program that did not list its tools: whether its dependency on an SDK is the only sign of a server. */
export function isNotAServer({ isGuessed, launch, id }: ServerSpec, plugin: Plugin): boolean {
  const hasManifest = plugin.parts.some(({ format, manifest }) => format === 'mcp' && manifest);
  if (!isGuessed || launch.kind !== 'package' || hasManifest) return false;
  const sources = new Sources(plugin);
  if (sources.matches(SERVER_CODE)) return false;
  // A package that is named after MCP may only start a server from another package.
  return !/mcp/i.test(id) || sources.matches(CLIENT_CODE);
}
