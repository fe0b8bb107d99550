// In Chromium: the pages agree with each other, give true figures, and show where they jump to.
import { describe, expect, test } from 'vitest';
import { exchange, useChromium } from '../support/browser.js';
import { example } from '../support/project.js';
import { claude } from '../support/recordings.js';

const { open, view, check } = useChromium();

describe('trace view of a folder', () => {
  /** The gate fails for its budget, and no case does. */
  async function tracedRun() {
    const desk = example('refund-desk');
    await desk.run(['check', '--tool-tokens', '1', '--skip', 'smoke', '--trace-dir', 'out']);
    const viewed = async (path) => open((await desk.run(['trace', 'view', path])).stdout);
    return { desk, viewed };
  }
  const stepsOf = ({ texts }) => texts('.step :is(.title, .preview, .tag)');

  test.each(['returns/reduced', 'clerk/small-refund'])('has the steps, order and notes of %s', async (id) => {
    const { desk, viewed } = await tracedRun();
    const expected = await stepsOf(await open(desk.path(`out/${id}/trace.html`)));
    expect(expected).toContain('Rules');

    const whole = await viewed('out');
    expect(await whole.texts('.note')).toEqual(['The gate failed, though no case did. Its report says why.']);
    await whole.follow(id.replace('/', ' / '), id.split('/')[1]);
    expect(await stepsOf(whole)).toEqual(expected);
    expect(await stepsOf(await viewed(`out/${id}`))).toEqual(expected);
  });

  test('with only its turn logs still has each policy before its call', async () => {
    const { desk, viewed } = await tracedRun();
    const order = ({ texts }) => texts('.step:is(.decision, .call) .title');
    const expected = await order(await open(desk.path('out/clerk/small-refund/trace.html')));
    desk.remove('out/traces.db');
    expect(await order(await viewed('out/clerk/small-refund'))).toEqual(expected);
  });

  test('after Back, shows no search that is not applied', async () => {
    const { page, search, follow, texts } = await (await tracedRun()).viewed('out');
    await search('reduced');
    await follow('returns / reduced', 'reduced');
    await page.goBack();
    await page.locator('h1', { hasText: 'cases passed' }).waitFor();
    await page.waitForLoadState();
    expect([await page.getByRole('searchbox').inputValue(), await texts('.case[hidden]')]).toEqual(['', []]);
  });

  test('an approval names the rule that asked for it', async () => {
    const { texts } = await (await tracedRun()).viewed('out/returns/approved');
    expect(await texts('.said-approve .preview')).toEqual(['refund_desk_orders.refund, asked by rule big-refund']);
  });
});

test('the largest turn is the one with the most fresh tokens, and is marked', async () => {
  const turn = (id, input_tokens, cache_read_input_tokens) =>
    claude.assistant(id, [{ type: 'text', text: id }], { input_tokens, cache_read_input_tokens, output_tokens: 0 });
  const { page, texts } = await view([turn('a', 100, 90_000), turn('b', 70_000, 2000), turn('c', 100, 99_000)]);
  await page.getByRole('button', { name: 'Largest turn: 70,000 fresh, 2,000 cached' }).click();
  expect(await texts('.jumped-to .title')).toEqual(['Turn 2']);
  const shadow = await page.locator('.jumped-to .head').evaluate((head) => getComputedStyle(head).boxShadow);
  expect(shadow).not.toBe('none');
});

test('a page of 12,000 calls counts them all, and says at its top what it leaves out', async () => {
  const records = Array.from({ length: 12_000 }, (_, n) =>
    exchange(n, n === 6000 ? 'Middle' : 'Read', {}, 'ok'),
  ).flat();
  const { texts } = await view(records);
  expect(await texts('header .note')).toEqual([
    'This page leaves out 4,000 steps from the middle. The counts include them, but the search does not see them.',
  ]);
  expect(await texts('.chips button')).toEqual(['Calls 12,000']);
  expect(await texts('select option')).toEqual(expect.arrayContaining(['Middle (1)', 'Read (11,999)']));
  expect(await texts('.status')).toEqual(['20,000 steps, and 4,000 left out']);
});

test('Show where brings the failure into sight, below a long result', async () => {
  const long = 'a line\n'.repeat(500);
  const before = Array.from({ length: 40 }, (_, n) => exchange(n, 'Read', {}, 'ok')).flat();
  const records = [...before, ...exchange('x', 'Bash', { command: long }, long)];
  const { page, isInSight } = await check(
    records,
    { calls: { never: ['Bash'] } },
    { viewport: { width: 900, height: 600 } },
  );
  await page.getByRole('button', { name: 'Show where' }).click();
  await expect.poll(() => isInSight('.step .failure strong')).toBe(true);
});

test('a blocked call that include wanted is the one at fault', async () => {
  const desk = example('refund-desk').edit(
    'evals/returns.yaml',
    'calls: { never: [refund_desk_orders.refund] }',
    'calls: { include: [refund_desk_orders.refund] }',
  );
  await desk.run(['test', '--eval', 'returns/refused', '--trace-dir', 'out']);
  const { texts } = await open(desk.path('out/returns/refused/trace.html'));
  expect(await texts('.at-fault :is(.title, .tag)')).toEqual([
    'refund_desk_orders.refund',
    expect.stringMatching(/^blocked/),
  ]);
});
