name: refund-desk-return
steps:
  - id: order
    tool: refund_desk_orders.lookup
    input: { id: "${{ input.order }}" }
  - id: pay
    when: steps.order.output.status == "returned"
    tool: refund_desk_orders.refund
    input: { id: "${{ input.order }}", amount: "${{ steps.order.output.total }}" }
output: '${{ steps.order.output.status == "returned" ? steps.pay.output : steps.order.output }}'
