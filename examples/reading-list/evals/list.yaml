tool: books.list_books
cases:
  - name: follows-pages
    input: {}
    expect: { equals: { titles: [Persuasion, Frankenstein, Kidnapped] } }
  - name: rate-limited
    input: {}
    expect: { status: failed, contains: [Wait 30 s] }
