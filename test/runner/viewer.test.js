// The trace page in Debian's Chromium, and the database in sqlite3.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { exchange, useChromium } from '../support/browser.js';
import { example } from '../support/project.js';

const { open, view } = useChromium();

test('a failed case is marked at its call, in both themes and by keyboard', async () => {
  const desk = example('refund-desk').edit('evals/clerk.yaml', 'amount: 40', 'amount: 35');
  await desk.run(['check', '--trace-dir', 'out']);
  const { page, texts, shown } = await open(desk.path('out/clerk/small-refund/trace.html'));
  expect(await texts('h1')).toEqual(['failedsmall-refund']);
  expect(await texts('.at-fault .title')).toEqual(['refund_desk_orders.refund']);
  expect((await texts('.at-fault .failure dd'))[1]).toBe('refund_desk_orders.refund {"id":"A-17","amount":40}');
  expect(await page.locator('.bar').count()).toBe(4);

  await page.getByRole('button', { name: 'Calls' }).press('Enter');
  expect(await shown()).toEqual(['oz.load_skill', 'refund_desk_orders.lookup', 'refund_desk_orders.refund']);
  for (const key of ['f', 'k', 'Enter']) await page.keyboard.press(key);
  await page.locator('.call:not(.at-fault) .body').waitFor();
  expect(await texts('.call:not(.at-fault) .body dd')).toEqual(['A-17', 'A-17', 'Desk lamp', '40', 'returned']);

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).toBe('rgb(15, 19, 24)');
  await page.getByRole('button', { name: 'Theme' }).click();
  expect(await background()).toBe('rgb(255, 255, 255)');

  const query = `PRAGMA user_version; PRAGMA integrity_check; SELECT count(*) FROM sessions;
    SELECT sender FROM messages JOIN sessions ON sessions.id = session_id
    WHERE sessions.status = 'failed' AND type = 'tool_call' AND metadata ->> '$.tool_arguments.amount' = 40`;
  expect(execFileSync('sqlite3', [desk.path('out/traces.db'), query], { encoding: 'utf8' })).toBe(
    '1\nok\n12\nrefund_desk_orders.refund\n',
  );
});

test('markup in a recording stays text', async () => {
  const markup = '</script><!--<script><img src="x.png" onerror="document.title=1"><b>bold</b>';
  const { page, texts } = await view(exchange(1, markup, { [markup]: markup }, markup));
  await page.getByRole('button', { name: 'Unfold all' }).click();
  expect(await texts('.call .title, .call dt, .call dd, .call pre')).toEqual([markup, markup, markup, markup]);
  expect([await page.locator('img, b').count(), await page.title()]).toEqual([0, 'session.jsonl · plugin-gate']);
});

test('5,000 calls can be searched and filtered', async () => {
  const calls = Array.from({ length: 5000 }, (_, n) =>
    exchange(n, `tool${n}`, { n }, `${'line\n'.repeat(100)}needle (${n})`, { isSidechain: n === 77 }),
  );
  const { page, texts, shown } = await view(calls.flat());
  expect(await page.locator('.call').count()).toBe(5000);
  await page.keyboard.press('/');
  await page.keyboard.insertText('NEEDLE (4321)');
  expect([await shown(), await texts('.body mark')]).toEqual([['tool4321'], ['needle (4321)']]);
  await page.keyboard.press('Escape');
  await page.getByLabel('Agent', { exact: true }).selectOption('All subagents');
  expect(await texts('.call:not([hidden]) .title')).toEqual(['tool77']);
});
