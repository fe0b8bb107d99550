import { expect, test } from 'vitest';
import { kotobaTool } from '../support/kotoba.js';
import { project } from '../support/project.js';

test('Kotoba plugins are found in each layout, and other Python is not', async () => {
  const repo = project({
    'beside/news/top.py': kotobaTool('top'),
    'beside/tests/sample.py': kotobaTool('sample'),
    'beside/evals/top.yaml': { tool: 'news.top', cases: [{ name: 'a', input: {}, expect: { contains: ['Done'] } }] },
    'bare/weather/now.py': kotobaTool('now'),
    'single/dice.py': kotobaTool('dice'),
    'single/tests/test_dice.py': '',
    'many/plugins/one.py': kotobaTool('one'),
    'many/plugins/two.py': kotobaTool('two'),
    'many/evals/.keep': '',
    'half/todo/add.py': 'RISK = "write"\nasync def execute(args, ctx):\n    return "Added."\n',
    'other/db.py': 'SCHEMA = "CREATE TABLE notes (text)"\nasync def execute(sql, params):\n    pass\n',
    'other/command.py': 'def execute(args, ctx):\n    pass\n',
    'other/openai_tool.py': 'SCHEMA = {"type": "function"}\ndef execute(city):\n    pass\n',
  });
  const { report } = await repo.report(['lint']);
  const found = report.plugins.map(({ path, format, bundle }) => [
    path,
    format,
    bundle.servers.map(({ name }) => name),
    bundle.evals.length,
  ]);
  expect(found).toEqual([
    ['bare/weather', 'kotoba', ['weather'], 0],
    ['beside', 'kotoba', ['news'], 1],
    ['half/todo', 'kotoba', ['todo'], 0],
    ['many', 'kotoba', ['one', 'two'], 0],
    ['single', 'kotoba', ['dice'], 0],
  ]);
});
