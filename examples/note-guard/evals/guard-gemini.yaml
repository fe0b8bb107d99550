hook: BeforeTool
cases:
  - name: blocks-rm
    input: { tool_name: run_shell_command, tool_input: { command: rm -rf build } }
    expect: { decision: deny, contains: [not allowed] }
  - name: lets-ls-through
    input: { tool_name: run_shell_command, tool_input: { command: ls } }
    expect: { decision: none }
