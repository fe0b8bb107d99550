fake: { command: node, args: [tests/fake.mjs], reset: /reset }
env: { PAYMENTS_URL: "${FAKE_URL}" }
writes:
  - tool: refund_desk_orders.refund
    input: { id: A-17, amount: 40 }
    count: /refunds/count
