# Recorded by plugin-gate. To keep --record from replacing this file, delete its schema line.
schema: plugin-gate.http.v1
exchanges:
  - request:
      method: GET
      url: /v1/books
    response:
      status: 200
      headers:
        content-type: application/json
      json:
        books:
          - id: bk_1
            title: Persuasion
            author_name: Jane Austen
          - id: bk_2
            title: Frankenstein
            author_name: Mary Shelley
        next: https://books.example.com/v1/books?start=2
  - request:
      method: GET
      url: /v1/books?start=2
    response:
      status: 200
      headers:
        content-type: application/json
      json:
        books:
          - id: bk_3
            title: Kidnapped
            author_name: Robert Louis Stevenson
        next: null
