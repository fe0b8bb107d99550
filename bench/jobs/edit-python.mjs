import { released, today } from '../edits.mjs';
import { times, write } from '../inputs.mjs';

export const size = 25;
export const title = (count) => `after an edit: a Python API wrapper with ${count} functions`;
export const needsNetwork = true;

const EDITED = 'src/shop_mcp/__init__.py';

const MANIFEST = `[project]
name = "shop-mcp"
version = "1.0.0"
requires-python = ">=3.10"
dependencies = ["mcp>=1.26,<2", "httpx"]

[project.scripts]
shop-mcp = "shop_mcp:main"

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
`;

const tool = (i) => `@server.tool()
def list${i}(id: str) -> str:
    """Lists things."""
    answer = client.get("https://api.example.com/things${i}", params={"id": id}).raise_for_status()
    return ",".join(row["name"].strip() for row in answer.json()["rows"])
`;

const server = (count) => `import httpx
from mcp.server.fastmcp import FastMCP

server = FastMCP("shop")
client = httpx.Client()

${times(count, tool).join('\n')}
def main():
    server.run()
`;

export function ours(dir, count) {
  write(dir, { 'pyproject.toml': MANIFEST, [EDITED]: server(count) });
  return today(dir, EDITED);
}

export const peers = (dir) => [released(dir, EDITED)];
