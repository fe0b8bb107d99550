import { project } from './project.js';

/** A server on Python's own library alone. Each tool is an expression, which may call `get(url)`. */
export function pythonServer(tools) {
  const entries = Object.entries(tools).map(([name, code]) => `    "${name}": lambda: ${code},`);
  const source = `import datetime, json, random, sys, time, urllib.request, uuid
def get(url="https://api.example.com/orders"): return json.loads(urllib.request.urlopen(url).read())
TOOLS = {
${entries.join('\n')}
}
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}}
LISTED = {"tools": [{"name": name, "description": name, "inputSchema": {"type": "object", "properties": {}}} for name in TOOLS]}
for line in sys.stdin:
    request = json.loads(line)
    result = HELLO if request["method"] == "initialize" else LISTED
    if request["method"] == "tools/call":
        try:
            result = {"content": [{"type": "text", "text": str(TOOLS[request["params"]["name"]]())}]}
        except Exception as error:
            result = {"isError": True, "content": [{"type": "text", "text": str(error)}]}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}))
`;
  const settings = { servers: { shop: { command: 'python3', args: ['server.py'] } } };
  return project({ 'plugin-gate.yaml': settings, 'server.py': source });
}
