name: plugin-gate
on:
  pull_request:
  push:
    branches: [main]
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/plugin-gate@v1
        with:
          drill: true
          comment: true
