name: refund-desk-clerk
description: Answers questions about orders, and refunds those that were returned.
model: anthropic:scripted-clerk
instructions_file: prompts/clerk.md
input: text
output: text
tools: [refund_desk_orders]
limits:
  max_steps: 4
  max_cost_usd: 0.05
loop_rules:
  - { id: no-repeats, max_identical_calls: 2 }
outcome_checks:
  - { id: names-order, check: 'output.matches("A-[0-9]+")' }
