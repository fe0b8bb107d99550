# yaml-language-server: $schema=../../../schemas/eval.schema.json
tool: memory.search_nodes
cases:
  - name: starts-empty
    input: { query: Lisbon }
    expect:
      not_contains: [Tagus]
      schema:
        type: object
        required: [entities, relations]
        properties:
          entities: { type: array, maxItems: 0 }
