# yaml-language-server: $schema=../../../schemas/eval.schema.json
tool: memory.create_entities
cases:
  - name: stores-an-entity
    input:
      entities: [{ name: Lisbon, entityType: city, observations: [On the Tagus] }]
    expect:
      contains: [Lisbon, On the Tagus]

  # The cases of one eval share a server, so Lisbon is already there.
  - name: skips-a-duplicate
    input:
      entities: [{ name: Lisbon, entityType: city, observations: [] }]
    expect:
      equals: { entities: [] }

  - name: refuses-a-nameless-entity
    input:
      entities: [{ entityType: city, observations: [] }]
    expect:
      status: failed
      error_contains: name
