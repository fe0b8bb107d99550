name: latest hosts
on:
  schedule:
    - cron: "23 3 * * *"
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/plugin-gate@v1
        with:
          load-in: claude@latest, codex@latest, gemini@latest
