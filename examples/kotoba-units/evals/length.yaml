# yaml-language-server: $schema=../../../schemas/eval.schema.json
tool: units.convert_length
cases:
  - name: miles
    input: { amount: 2, unit: mi, to: km }
    expect:
      contains: [3.21869 km]
