hook: PreToolUse
cases:
  - name: blocks-rm
    input: { tool_name: Bash, tool_input: { command: rm -rf build } }
    expect: { decision: deny, contains: [not allowed] }
  - name: lets-ls-through
    input: { tool_name: Bash, tool_input: { command: ls } }
    expect: { decision: none }
