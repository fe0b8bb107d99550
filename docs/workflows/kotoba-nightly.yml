name: latest Kotoba
on:
  schedule:
    - cron: "17 3 * * *"
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/plugin-gate@v1
        with:
          kotoba: latest
