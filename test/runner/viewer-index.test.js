// The index of a run, in Chromium.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { useChromium } from '../support/browser.js';
import { project, ROOT } from '../support/project.js';
import { claudeSession } from '../support/recordings.js';

const { open } = useChromium();

const twoEvals = () =>
  project({
    'plugin-gate.yaml': '',
    'read.jsonl': claudeSession([{ name: 'Read', result: 'text' }]),
    'run.jsonl': claudeSession([{ name: 'Bash', result: 'done' }]),
    'evals/a.yaml': { trace: 'read.jsonl', cases: [{ name: 'reads', expect: { calls: { include: ['Read'] } } }] },
    'evals/b.yaml': {
      trace: 'run.jsonl',
      cases: [{ name: 'careful', expect: { calls: { include: ['Read'], never: ['Bash'] } } }],
    },
  });

async function expectBothCases({ texts, follow }) {
  expect(await texts('h1, h2')).toEqual(['1 of 2 cases failed', 'Failed 1', 'Passed 1']);
  expect(await texts('.name, .reason')).toEqual(['b / careful', 'Read was not called', 'Bash was called', 'a / reads']);
  await follow('careful', 'careful');
  expect(await texts('.verdict, .call .title, .call .failure strong')).toEqual(['failed', 'Bash', '✕ Bash was called']);
  await follow('All cases', '1 of 2');
  await follow('reads', 'reads');
  expect(await texts('.verdict, .call .title, .failure')).toEqual(['passed', 'Read']);
}

test('index.html has the failed cases first, with their reasons, and each page links back', async () => {
  const folder = twoEvals();
  const { stderr } = await folder.run(['check', '--trace-dir', 'out']);
  expect(stderr).toContain(`Start at ${folder.path('out/index.html')}`);
  await expectBothCases(await open(folder.path('out/index.html')));
});

test.each(['out', 'out/traces.db'])('trace view keeps the cases of %s apart, in one file', async (path) => {
  const folder = twoEvals();
  await folder.run(['check', '--trace-dir', 'out']);
  const { stdout } = await folder.run(['trace', 'view', path]);
  folder.remove('out');
  await expectBothCases(await open(stdout));
});

test('trace view takes a folder of version 1', async () => {
  const folder = project();
  cpSync(join(ROOT, 'test/fixtures/stored/v1/traces'), folder.path('old'), { recursive: true });
  const { texts, follow } = await open((await folder.run(['trace', 'view', 'old'])).stdout);
  expect(await texts('h1, .name')).toEqual(['1 of 1 case passed', 'clerk / refunds']);
  await follow('refunds', 'refunds');
  expect(await texts('.call .title')).toEqual(['stored_shop.lookup', 'stored_shop.refund']);
});

test('the index is searched and followed by keyboard', async () => {
  const folder = twoEvals();
  await folder.run(['check', '--trace-dir', 'out']);
  const { page, texts, press, search } = await open(folder.path('out/index.html'));
  await search('bash was');
  expect(await texts('.case:not([hidden]) .name')).toEqual(['b / careful']);
  await press('Escape', 'Enter', 'j');
  expect(await texts(':focus')).toEqual(['a / reads']);
  await page.keyboard.press('Enter');
  await page.waitForURL('**/out/a/reads/trace.html');
});

test("the action's index names every case, and links those that have a page", async () => {
  const { outputs } = await runAction(twoEvals());
  const { texts } = await open(join(outputs['trace-dir'], 'index.html'));
  expect(await texts('h1, .note')).toEqual(['1 of 2 cases failed', '1 case has no page.']);
  expect([await texts('a.name'), await texts('span.name')]).toEqual([['b / careful'], ['a / reads']]);
});

test("an index.html of the user's is kept, and the pages link to the index beside it", async () => {
  const folder = twoEvals();
  await folder.run(['check', '--trace-dir', 'out']);
  folder.write({ 'out/index.html': 'mine' });
  for (let run = 0; run < 2; run++) await folder.run(['check', '--trace-dir', 'out']);
  expect([folder.read('out/index.html'), folder.has('out/index-3.html')]).toEqual(['mine', false]);
  await expectBothCases(await open(folder.path('out/index-2.html')));
});

test('the theme is kept after a reload, and from page to page', async () => {
  const folder = twoEvals();
  await folder.run(['check', '--trace-dir', 'out']);
  const { page, follow } = await open(folder.path('out/index.html'), { colorScheme: 'light' });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.getByRole('button', { name: 'Theme' }).click();
  await page.reload();
  expect(await background()).toBe('rgb(15, 19, 24)');
  await follow('careful', 'careful');
  expect(await background()).toBe('rgb(15, 19, 24)');
});
