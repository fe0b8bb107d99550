// Functions that only a page of MCP Apps calls.
import { expect, test } from 'vitest';
import { writtenServer } from '../support/written-server.js';

const LISTING = 'tools.listing.json';
const visibleTo = (...visibility) => ({ code: `return 'ok';`, _meta: { ui: { visibility } } });
const dashboard = () =>
  writtenServer(
    { chart: visibleTo('model', 'app'), rows: { ...visibleTo('app'), description: 'For the page. '.repeat(50) } },
    { settings: { tool_tokens: 100 } },
  );

test('an app-only function is outside the budget, also by the committed listing', async () => {
  const plugin = dashboard();
  for (const command of ['test', 'check', 'lint']) {
    const { findings, plugin: report } = await plugin.report([command]);
    expect(findings).toEqual([]);
    expect(report.tools).toMatchObject({
      tokens: 24,
      functions: [
        { name: 'shop.chart', tokens: 24 },
        { name: 'shop.rows', tokens: 0 },
      ],
    });
  }
});

test('a listing that marks no function as app-only is not stale, but one with a wrong mark is', async () => {
  const plugin = dashboard();
  await plugin.run(['test']);
  const marked = plugin.read(LISTING);
  const rules = async () => (await plugin.report()).findings.map(({ rule }) => rule);
  plugin.write({
    [LISTING]: JSON.stringify(JSON.parse(marked, (key, value) => (key === '_meta' ? undefined : value))),
  });
  expect(await rules()).toEqual([]);

  plugin.write({ [LISTING]: marked }).edit('server.mjs', '["model","app"]', '["app"]');
  expect(await rules()).toEqual(['listing.stale']);
});
