"""A plugin's tools as an MCP server on stdio."""
import json
import re
import sys
import traceback

from .calls import Caller
from .loading import load


def serve(name, requests, send):
    loaded = load(name)
    for error in loaded.errors:
        traceback.print_exception(error)
    specs = {spec.name: spec for spec in loaded.specs if isinstance(spec.name, str) and is_json(spec.schema)}
    if not specs:
        print(f"Kotoba loaded no tool of {name}", file=sys.stderr)
        return 1
    caller = Caller()
    for line in requests:
        request = json.loads(line)
        if "id" not in request:
            continue
        method, params = request.get("method"), request.get("params") or {}
        if method == "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": name, "version": "0"}}
            answer = {"result": {"protocolVersion": params["protocolVersion"], **about}}
        elif method == "tools/list":
            answer = {"result": {"tools": [_definition(spec) for spec in specs.values()]}}
        elif method == "tools/call" and params["name"] in specs:
            answer = {"result": _result(caller.call(specs[params["name"]], params.get("arguments") or {}))}
        else:
            answer = {"error": {"code": -32601, "message": f"There is no {params.get('name', method)}"}}
        send({"jsonrpc": "2.0", "id": request["id"], **answer})
    return 0


def is_json(value):
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return False
    return True


def _definition(spec):
    parameters = spec.schema.get("parameters")
    description = spec.schema.get("description")
    return {
        "name": spec.name,
        **({"description": description} if isinstance(description, str) else {}),
        "inputSchema": parameters if isinstance(parameters, dict) else {"type": "object", "properties": {}},
        "annotations": {"readOnlyHint": spec.risk == "read", "openWorldHint": spec.risk != "read"},
    }


def _result(outcome):
    text = str(outcome.result)
    if outcome.error:
        traceback.print_exception(outcome.error)
        text += f" ({type(outcome.error).__name__}: {outcome.error})"
    content = [{"type": "text", "text": text}]
    for url in getattr(outcome.result, "images", None) or []:
        if image := re.fullmatch(r"data:([^;,]+);base64,(.*)", str(url), re.S):
            content.append({"type": "image", "mimeType": image[1], "data": image[2]})
    return {"content": content, "isError": not outcome.ok}
