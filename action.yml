name: plugin-gate
description: Lints an AI-agent plugin, checks its budgets, evals, coverage and crash safety, and says if it is safe to ship.
branding:
  icon: shield
  color: green

# Only `token` has a default here: an empty input is unset, so plugin-gate.yaml still decides.
inputs:
  path:
    description: Folders to look for plugins in, one a line. By default, the whole workspace.
  command:
    description: The command line that starts the MCP server to check, where no manifest says how.
  build:
    description: A shell command to run before the servers start.
  env:
    description: Names of the variables that the servers may see, one a line. Give their values in the step's `env`.
  eval:
    description: Run only these evals, or cases as EVAL/CASE, one a line. `*` stands for any text.
  tool-tokens:
    description: The token budget for all of a plugin's tool definitions. By default, 16000.
  min-coverage:
    description: Fail below this policy-path coverage, a percentage from 0 to 100.
  coverage-out:
    description: Also write the coverage report, as JSON, to this file.
  probe:
    description: The functions that the probe calls, `read-only`, `all` or `off`. By default, `read-only`.
  skip:
    description: The stages to leave out, `smoke`, `hooks`, `package`, `base` or `trials`, one a line.
  plugin-sandbox:
    description: Also contain the listing and evals (`strict`), the same with the network (`auto`), or nothing (`off`).
  load-in:
    description: The real hosts to load the plugin in, such as `claude`, `codex@0.177.3`, `gemini` or `copilot`, one a line.
  max-amplification:
    description: Fail when a function's answer grows more than this many times.
  drill:
    description: Run the crash drill. Give `true`.
  drill-only:
    description: Run the drill without grading the evals. Give `true`.
  drill-step:
    description: Crash a case's job after this many model or tool steps. By default, 1.
  live:
    description: Call the real model for every case, ignoring recordings. Give `true`.
  cassettes:
    description: Where the recordings are. By default, `evals/cassettes`.
  llm-anthropic-url:
    description: The address of Anthropic's API, for live calls. By default, Anthropic's own.
  llm-openai-url:
    description: The address of OpenAI's API, for live calls. By default, OpenAI's own.
  with:
    description: The folder of a plugin that this one uses. One a line.
  session-trace:
    description: The recording that `trace` evals check, in place of their own. By default, `SESSION_TRACE`.
  trace-dir:
    description: Write each case's turn logs and page to this folder. By default, failed cases go to a temporary one.
  kotoba:
    description: The versions of Kotoba to check against. By default, `latest`.
  runtime:
    description: The runtime, `auto`, `embedded` or `oz0`. By default, `auto`.
  oz0:
    description: The `oz0` program, as a path or a URL.
  oz0-sha256:
    description: The SHA-256 of that download.
  node-mirror:
    description: Where the toolchain downloads Node.js from.
  uv-mirror:
    description: Where to download uv from.
  python-mirror:
    description: Where uv downloads Python from.
  base:
    description: The commit to compare with; the action takes it from the event.
  max-token-increase:
    description: Fail when a plugin's tool definitions grow by more tokens than this.
  fail-on-breaking:
    description: Fail when the change breaks the callers of a function. Give `true`.
  fail-on-behaviour:
    description: Fail when the plugin's behaviour differs from the base's. Give `true`.
  only-new:
    description: Report only the findings that the change introduced.
  changed-only:
    description: Check only the changed plugins, and those that use them.
  jobs:
    description: How many plugins to check at once. Unset, one for each core.
  shard:
    description: Run one part of the work, such as `2/4`.
  release:
    description: Hold the plugins to the standard of a release.
  tag:
    description: The tag of the release, where neither the workflow nor `HEAD` has it.
  sarif:
    description: Also write the findings to this file as SARIF.
  junit:
    description: Also write the results to this file as JUnit XML.
  call-timeout:
    description: How long a server may take to start or to answer, such as 30s (the default) or 2m.
  fail-on:
    description: What fails the step, `error` (the default), `warning` or `never`.
  cache-dir:
    description: The folder where installed packages are kept between runs.
  report:
    description: Where to write the JSON report. By default, a new file in the runner's temporary folder.
  log-level:
    description: How much to log, `debug`, `info` (the default), `warn` or `error`.
  cache:
    description: Keep installed programs and packages in GitHub's cache. Give `false` to turn that off.
  merge:
    description: Join the reports of shards into one verdict. Give `true`, and the reports, their folders or globs as `path`.
  comment:
    description: Keep the summary in one comment on the pull request. Give `true`, and the permission to write pull requests.
  check-run:
    description: Put the annotations past the log's ten in a check run. Give `true`, and the permission to write checks.
  token:
    description: The token for the comment and the check run. By default, the workflow's.
    default: ${{ github.token }}
  allow-pull-request-target:
    description: Run the plugins' code on `pull_request_target`, where the job holds secrets. Give `true`.

outputs:
  ok:
    description: Whether every plugin passed, `true` or `false`. It tells the truth under `fail-on` `never` too.
  complete:
    description: Whether everything was tested, `true` or `false`. With `ok` true and this false, the run passed in part.
  errors:
    description: The number of errors, over all plugins.
  warnings:
    description: The number of warnings, over all plugins.
  plugins:
    description: The number of plugins that were checked.
  tokens:
    description: The estimated tokens of the tool definitions, summed over all plugins.
  cases-passed:
    description: The number of eval cases that passed.
  cases-total:
    description: The number of eval cases.
  report:
    description: The absolute path of the JSON report.
  trace-dir:
    description: The folder of turn logs and pages. Empty when no case was written.

runs:
  using: node24
  main: dist/index.js
  post: dist/post.js
  # A cancelled job may have left half an install.
  post-if: "!cancelled()"
