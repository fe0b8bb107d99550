# yaml-language-server: $schema=../../../../../../schemas/http.schema.json
# It has no schema field, so --record leaves it alone.
exchanges:
  - request: { url: /v1/books }
    response: { status: 429, headers: { retry-after: 30 } }
