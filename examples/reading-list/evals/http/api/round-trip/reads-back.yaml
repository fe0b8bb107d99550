# Recorded by plugin-gate. To keep --record from replacing this file, delete its schema line.
schema: plugin-gate.http.v1
exchanges:
  - request:
      method: POST
      url: /v1/books
      json:
        title: Middlemarch
        author_name: George Eliot
    response:
      status: 200
      headers:
        content-type: application/json
      json:
        id: bk_4
        title: Middlemarch
        author_name: George Eliot
  - request:
      method: GET
      url: /v1/books/bk_4
    response:
      status: 200
      headers:
        content-type: application/json
      json:
        id: bk_4
        title: Middlemarch
        author_name: George Eliot
