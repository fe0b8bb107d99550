flow:
  steps:
    - { id: add, tool: books.add_book, input: { title: "${{ input.title }}", author: "${{ input.author }}" } }
    - { id: read, tool: books.get_book, input: { id: "${{ steps.add.output.id }}" } }
    - { id: again, tool: books.get_book, input: { id: "${{ steps.add.output.id }}" } }
  output: "${{ steps.again.output }}"
cases:
  - name: reads-back
    input: { title: Middlemarch, author: George Eliot }
    expect:
      contains: [Middlemarch, George Eliot, cache]
      steps:
        add: { schema: { type: object, required: [id] } }
        read: { contains: [George Eliot, api] }
