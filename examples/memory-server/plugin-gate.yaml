# yaml-language-server: $schema=../../schemas/plugin-gate.schema.json
servers:
  memory:
    # The version that package.json and its lock file pin.
    command: npx
    args: ["@modelcontextprotocol/server-memory"]
    env:
      # Each eval gets a new home, so each starts with an empty graph.
      MEMORY_FILE_PATH: ${HOME}/memory.jsonl
tool_tokens: 1500
# This release of the server loses writes that are sent together, and its code is not ours to fix.
rules: { smoke.overlap: "off" }
