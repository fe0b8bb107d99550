name: refund-desk
version: 1.0.0
tool_tokens: 1000
tools:
  - id: refund_desk_orders
    command: node
    args: [server.mjs]
agents: [agents/clerk.yaml]
flows: [flows/return.yaml]
skills: [skills/refund-terms]
