name: release gate
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/plugin-gate@v1
        id: gate
        with:
          release: true
          drill: true
      - uses: actions/upload-artifact@v7
        with:
          name: plugin-gate-report
          path: ${{ steps.gate.outputs.report }}
