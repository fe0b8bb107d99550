# yaml-language-server: $schema=../../schemas/plugin-gate.schema.json
env: [BOOKS_TOKEN]
services:
  cache: { command: redis-server, args: [--port, "${PORT}"] }
  api: { upstream: "https://books.example.com" }
servers:
  books:
    command: node
    args: [server.mjs]
    env:
      BOOKS_URL: ${services.api.url}
      REDIS_URL: redis://${services.cache.host}:${services.cache.port}
