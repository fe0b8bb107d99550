flow: refund-desk-return
policy: policy.json
cases:
  - name: approved
    input: { order: A-18 }
    expect:
      approvals: [approve]
      equals: { order: A-18, refunded: 320 }

  - name: reduced
    input: { order: A-18 }
    expect:
      approvals: [{ edit: { amount: 250 } }]
      equals: { order: A-18, refunded: 250 }

  - name: refused
    input: { order: A-18 }
    expect:
      approvals: [deny]
      status: failed
      calls: { never: [refund_desk_orders.refund] }

  - name: from-an-event
    input: { order: A-17 }
    origin: event
    expect:
      status: failed
      error_contains: no-events

  - name: not-returned
    input: { order: A-19 }
    expect:
      contains: [shipped]
      calls: { never: [refund_desk_orders.refund] }
