// Against the real kotoba-companion, which uv installs from PyPI.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { LAST_WORDS } from '../support/declarations.js';
import { kotobaTool as tool } from '../support/kotoba.js';
import { brief, example, project, tempDir } from '../support/project.js';
import { withoutApiAdvice } from '../support/services.js';

const cache = mkdtempSync(join(tmpdir(), 'gate-kotoba-'));
afterAll(() => rmSync(cache, { recursive: true, force: true }));

const check = (repo, flags = [], env = {}) => repo.report(['check', '--cache-dir', cache, ...flags], { env });
const PINNED = ['--kotoba', '0.10.0'];
const evalOf = (name, text) => ({ tool: name, cases: [{ name: 'answers', input: {}, expect: { contains: [text] } }] });
const cases = ({ evals }) => evals.flatMap((each) => each.cases.map(({ name, status }) => `${status} ${name}`));

async function listen(status) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(status).end('Sunny.');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, url: `http://127.0.0.1:${server.address().port}` };
}

test('the example passes in the latest Kotoba, which is installed once and remembered for when the registry is down', async () => {
  const repo = example('kotoba-units');
  const { exitCode, findings, plugin } = await check(repo);
  expect([exitCode, findings]).toEqual([0, []]);
  expect(cases(plugin)).toEqual(['passed miles', 'passed tests/test_length.py::test_a_foot_is_twelve_inches']);
  expect(plugin.probe).toMatchObject([{ function: 'units.convert_length', multiplier: 1.6 }]);

  const registry = await listen(404);
  const again = await check(repo, ['--probe', 'off', '--eval', 'length'], { UV_DEFAULT_INDEX: registry.url });
  expect([again.exitCode, registry.requests]).toEqual([0, ['/kotoba-companion/']]);
});

test('each rule has a broken plugin that fails it, at its line', async () => {
  const service = await listen(200);
  const count = { count: { type: 'integer' } };
  const repo = project({
    'plugin-gate.yaml': 'call_timeout: 8s\n',
    'bad/arguments.py': tool('a', { properties: count, body: 'return str(int(args["count"]))' }),
    'bad/built_in.py': tool('b', { more: 'BUILT_IN = True' }),
    'bad/check.py': tool('c', { more: 'def check(): return 1 / 0' }),
    'bad/coroutine.py': tool('d', { define: 'def execute(args, ctx)' }),
    'bad/empty.py': tool('e', { body: 'return " "' }),
    'bad/expressions.py': tool('f', { more: 'EXPRESSIONS = {"focus": "smug"}' }),
    'bad/late_import.py': tool('g', { risk: 'write', body: 'from kotoba.tools import Gone' }),
    'bad/load.py': tool('h', { more: 'raise ValueError("no key")' }),
    'bad/moved.py': tool('i', { more: 'from kotoba.core.gone import helper' }),
    'bad/name.py': tool('shell'),
    'bad/no_schema.py': 'RISK = "read"\nasync def execute(args, ctx):\n    return "Done."\n',
    'bad/offered.py': tool('j', { more: 'def check(): return False' }),
    'bad/offline.py': tool('k', {
      more: 'import httpx',
      body: `async with httpx.AsyncClient() as client:\n    return (await client.get("${service.url}")).text`,
    }),
    'bad/risk.py': tool('l', { risk: 'reed' }),
    'bad/schema.py': tool('m', { schema: { type: 'tool' } }),
    'bad/sibling.py': tool('n', { more: 'import risk' }),
    'bad/syntax.py': tool('o', { more: 'def (' }),
    'bad/timeout.py': tool('p', { more: 'import time', body: 'time.sleep(3600)' }),
    'exits/now.py': tool('q', { more: 'raise SystemExit(3)' }),
    'hidden/__init__.py': tool('r'),
    'tests/test_broken.py': '\nimport not_there\n',
    'tests/test_own.py':
      'import pytest\ndef test_a(): pass\ndef test_b():\n    assert 1 == 2\ndef test_c(): pytest.skip("later")\n',
  });
  const { exitCode, findings, plugin } = await check(repo, [...PINNED, '--probe', 'off']);
  expect(brief(findings)).toEqual([
    'error kotoba.arguments bad/arguments.py:5',
    'error kotoba.loop bad/built_in.py:3',
    'error kotoba.check bad/check.py:3',
    'error kotoba.coroutine bad/coroutine.py:4',
    'error kotoba.loop bad/empty.py:4',
    'error kotoba.expressions bad/expressions.py:3',
    'error kotoba.import bad/late_import.py:5',
    'error kotoba.load bad/load.py:3',
    'error kotoba.import bad/moved.py:3',
    'error kotoba.name bad/name.py:1',
    'error kotoba.schema bad/no_schema.py:2',
    'error kotoba.offline bad/offline.py:6',
    'error kotoba.risk bad/risk.py:2',
    'error kotoba.schema bad/schema.py:1',
    'error kotoba.import bad/sibling.py:3',
    'error kotoba.load bad/syntax.py:3',
    'error kotoba.load exits/now.py:3',
    'error kotoba.loaded hidden/__init__.py:1',
    'error kotoba.pytest tests/test_broken.py:2',
    'error kotoba.pytest tests/test_own.py:4',
    'warning kotoba.offered bad/offered.py:3',
    'warning kotoba.timeout bad/timeout.py:5',
  ]);
  expect(findings[0].message).toBe("a raised KeyError: 'count' for {} (Kotoba 0.10.0)");
  expect(cases(plugin)).toEqual([
    'failed tests/test_broken.py',
    'passed tests/test_own.py::test_a',
    'failed tests/test_own.py::test_b',
    'skipped tests/test_own.py::test_c',
  ]);
  expect([exitCode, service.requests]).toEqual([1, []]);
});

test("the user's Kotoba is untouched, tests/ is not imported, and only evals write or reach the network", async () => {
  const service = await listen(200);
  const marks = project();
  const mark = (name) => `open(${JSON.stringify(marks.path(name))}, "a").write("x")`;
  const home = project({ '.kotoba/plugins/mine.py': mark('users-plugin') });
  const repo = project({
    'notes/fetch.py': tool('forecast', {
      risk: 'read',
      more: 'import urllib.request; print("loading")',
      body: `try:\n    return urllib.request.urlopen("${service.url}").read().decode()\nexcept OSError:\n    return "No route."`,
    }),
    'notes/home.py': tool('touch_home', {
      risk: 'read',
      more: 'from kotoba.paths import home_dir',
      body: '(home_dir() / "note").write_text("x")\nawait ctx.db.conn.execute("CREATE TABLE IF NOT EXISTS n (t)")\nreturn "Saved."',
    }),
    'notes/run.py': tool('run_it', { risk: 'exec', body: `${mark('ran')}\nreturn "Ran."` }),
    'tests/helper.py': mark('tests'),
    'evals/forecast.yaml': evalOf('notes.forecast', 'Sunny.'),
    'evals/home.yaml': evalOf('notes.touch_home', 'Saved.'),
  });
  const env = { HOME: home.dir, KOTOBA_HOME: home.path('.kotoba') };
  const first = await check(repo, [...PINNED, '--env', 'KOTOBA_HOME'], env);
  expect([withoutApiAdvice(first.findings), cases(first.plugin)]).toEqual([[], ['passed answers', 'passed answers']]);
  expect(first.plugin.probe.map((each) => each.function)).toEqual(['notes.forecast', 'notes.touch_home']);
  expect([readdirSync(marks.dir), service.requests]).toEqual([[], ['/']]);
  expect(readdirSync(home.path('.kotoba'), { recursive: true })).toEqual(['plugins', join('plugins', 'mine.py')]);

  repo.remove('evals');
  await check(repo, [...PINNED, '--probe', 'all'], env);
  expect([readdirSync(marks.dir), service.requests]).toEqual([['ran'], ['/']]);
});

test('in an eval, a Kotoba module gets only the named variables, but can write any file and start a program that has the network', async () => {
  const [service, outside] = [await listen(200), project()];
  const body = `if not os.path.isdir(${JSON.stringify(outside.dir)}): return "Contained."
open(${JSON.stringify(outside.path('env.json'))}, "w").write(json.dumps(dict(os.environ)))
subprocess.run([sys.executable, "-c", "import urllib.request as r; r.urlopen('${service.url}')"], check=True)
return "Done."`;
  const repo = project({
    'notes/look.py': tool('look', { more: 'import json, os, subprocess, sys', body }),
    'evals/a.yaml': { tool: 'notes.look', cases: [{ name: 'a', input: { text: 'a' } }] },
  });
  const { findings } = await check(repo, [...PINNED, '--env', 'NAMED'], { NAMED: 'given', UV_PUBLISH_TOKEN: 'kept' });
  const { NAMED, UV_PUBLISH_TOKEN, HOME } = outside.json('env.json');
  expect([findings, NAMED, UV_PUBLISH_TOKEN, HOME === process.env.HOME]).toEqual([[], 'given', undefined, false]);
  expect(service.requests).toContain('/');
});

test('an entry point is built with its dependencies, a single file loads, and a suite without tests fails', async () => {
  const repo = project({
    'dist-plugin/pyproject.toml': `[project]
name = "dice-tools"
version = "1.0.0"
dependencies = ["kotoba-companion>=0.10", "six"]
[project.entry-points."kotoba.tools"]
dice = "dice_tools.roll"
`,
    'dist-plugin/src/dice_tools/__init__.py': 'SIDES = 6\n',
    'dist-plugin/src/dice_tools/roll.py': tool('roll', {
      more: 'import six; from . import SIDES; EXPRESSIONS = {"start": "happy"}',
      body: 'return f"{SIDES} sides."',
    }),
    'dist-plugin/evals/roll.yaml': evalOf('dice.roll', '6 sides.'),
    'single/coin.py': tool('flip'),
    'single/evals/flip.yaml': evalOf('coin.flip', 'Done.'),
    'single/tests/test_coin.py': '',
  }).commit();
  const { findings, report } = await check(repo, PINNED);
  expect(brief(findings)).toEqual([
    'error kotoba.expressions dist-plugin/src/dice_tools/roll.py:3',
    'error kotoba.pytest single/tests/test_coin.py:1',
  ]);
  expect(report.plugins.map(cases)).toEqual([['passed answers'], ['passed answers']]);
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
});

/** Packs the installed Kotoba again as version 999, without the face "sleepy". */
const NEXT_RELEASE = `
import sys, zipfile
from importlib import metadata
real = metadata.distribution("kotoba-companion")
with zipfile.ZipFile(sys.argv[1] + "/kotoba_companion-999-py3-none-any.whl", "w") as wheel:
    for file in real.files:
        if file.parts[0] == "kotoba" and file.suffix != ".pyc":
            tail = b'\\nVALID_EMOTIONS = VALID_EMOTIONS - {"sleepy"}' if str(file) == "kotoba/core/emotions.py" else b""
            wheel.writestr(str(file), file.read_binary() + tail)
    for name in "METADATA", "WHEEL", "RECORD":
        text = "" if name == "RECORD" else real.read_text(name).replace("Version: " + real.version, "Version: 999")
        wheel.writestr("kotoba_companion-999.dist-info/" + name, text)
`;

test('a new release is noticed, and a finding names the version that breaks', async () => {
  const repo = project({
    'naps/nap.py': tool('nap', { more: 'EXPRESSIONS = {"focus": "sleepy"}' }),
    'evals/nap.yaml': evalOf('naps.nap', 'Done.'),
  });
  expect((await check(repo, PINNED)).findings).toEqual([]);
  const wheels = tempDir();
  const venv = readdirSync(join(cache, 'kotoba')).find((name) => name !== 'latest');
  execFileSync(join(cache, 'kotoba', venv, 'bin/python'), ['-c', NEXT_RELEASE, wheels]);
  const { findings } = await check(repo, ['--kotoba', '0.10.0,latest'], { UV_FIND_LINKS: wheels });
  expect(findings.map(({ message }) => message)).toEqual(["nap has the unknown face 'sleepy' (Kotoba 999)"]);
});

test('under strict, a Kotoba module is contained too', async () => {
  const outside = project();
  const body = `if os.path.isdir(${JSON.stringify(outside.dir)}):
    open(${JSON.stringify(outside.path('written'))}, "w").close()
return "Done."`;
  const repo = project({ 'notes/look.py': tool('look', { more: 'import os', body }) });
  const { findings, plugin } = await check(repo, [...PINNED, '--plugin-sandbox', 'strict']);
  expect([findings, plugin.smoke[0].outcome, outside.has('written')]).toEqual([[], 'answered', false]);
});

test('a module that ends at import is kotoba.load at that line, whatever it says and however it is laid out', async () => {
  const starts = [
    'import os; KEY = os.environ["NEWS_KEY"]',
    ...Object.values(LAST_WORDS).map((words) => `raise RuntimeError("${words}")`),
  ];
  const files = starts.flatMap((more, n) => [
    [`folder${n}/news/top.py`, tool('top', { more })],
    [`file${n}/plugins/top.py`, tool('top', { more })],
  ]);
  const { findings } = await check(project(Object.fromEntries(files)), PINNED);
  expect(brief(findings).sort()).toEqual(files.map(([file]) => `error kotoba.load ${file}:3`).sort());
});

test('tools in a folder below the plugin are a finding, also for lint', async () => {
  const repo = project({
    'only/news/__init__.py': '',
    'only/news/tools/top.py': tool('top'),
    'some/news/top.py': tool('top'),
    'some/news/more/best.py': tool('best'),
    'shipped/app/__init__.py': '',
    'shipped/app/main.py': '',
    'shipped/app/news/top.py': tool('top'),
  });
  expect(brief((await repo.report(['lint'])).findings)).toEqual([
    'error kotoba.loaded only/news/tools/top.py:1',
    'warning kotoba.loaded shipped/app/news/top.py:1',
    'error kotoba.loaded some/news/more/best.py:1',
  ]);
});

test('a tool gets a variable of its own, and its API is recorded and replayed', async () => {
  const service = await listen(200);
  const more = 'import os, httpx; CITY = os.environ["CITY"]';
  const body = `try: return CITY + " " + httpx.get(os.environ["API"] + "/today").text
except httpx.HTTPError: return "No forecast."`;
  const repo = project({
    'weather/forecast.py': tool('forecast', { more, body }),
    'plugin-gate.yaml': {
      services: { api: { upstream: service.url } },
      servers: { weather: { env: { API: '${services.api.url}', CITY: 'Lisbon' } } },
    },
    'evals/a.yaml': evalOf('weather.forecast', 'Lisbon Sunny.'),
  });
  await repo.run(['test', '--record', '--cache-dir', cache, ...PINNED]);
  const { findings, plugin } = await check(repo, PINNED);
  expect([findings, cases(plugin), service.requests]).toEqual([[], ['passed answers'], ['/today']]);
});

test('args=None and a slow check() are warnings', async () => {
  const repo = project({
    'news/top.py': tool('top', { body: 'return str(args.get("count"))' }),
    'news/best.py': tool('best', { more: 'def check(): import time; time.sleep(3); return True' }),
  });
  expect(brief((await check(repo, PINNED)).findings)).toEqual([
    'warning kotoba.check news/best.py:3',
    'warning kotoba.arguments news/top.py:5',
  ]);
});

test("a tool's request gets an invented answer, so a typo behind it is an error", async () => {
  const asks = 'days = httpx.get("https://api.example.com/days").json()["days"]';
  const repo = project({
    'weather/good.py': tool('good', {
      more: 'import httpx',
      body: `try:\n    ${asks}\nexcept httpx.HTTPError:\n    return "No forecast."\nreturn days[0]["sky"].title()`,
    }),
    'weather/typo.py': tool('typo', {
      more: 'import httpx',
      body: `try:\n    ${asks}\nexcept httpx.HTTPError:\n    return "No forecast."\nreturn formt(days)`,
    }),
  });
  const { findings, plugin } = await check(repo, PINNED);
  expect([
    withoutApiAdvice(findings).map(({ rule }) => rule),
    plugin.smoke.map(({ outcome, standIn }) => [outcome, standIn]),
  ]).toEqual([
    ['smoke.throws'],
    [
      ['answered', true],
      ['broken', true],
    ],
  ]);
});
