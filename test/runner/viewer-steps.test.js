// What the trace page shows of each step, in Chromium.
import { describe, expect, test } from 'vitest';
import { exchange, useChromium } from '../support/browser.js';
import { calls, modelApi } from '../support/models.js';
import { example } from '../support/project.js';
import { claude } from '../support/recordings.js';
import { casesOf, clerk, shop } from '../support/shop.js';

const { open, view, check } = useChromium();

const task = (id, subagent_type, prompt = id) => claude.call({ id, name: 'Task', input: { subagent_type, prompt } });

/** Runs the flow of the example, and returns a function that opens one of its cases. */
async function returns(options) {
  const desk = example('refund-desk');
  await desk.run(['test', '--eval', 'returns', '--trace-dir', 'out']);
  return (name) => open(desk.path(`out/returns/${name}/trace.html`), options);
}

describe('two subagents at once are named, and each stands under its own call', () => {
  const prompt = (text, extra) => claude.user(text, { isSidechain: true, ...extra });
  /** Gives each record an id, and the id of the one before it. */
  const chained = (records, name) =>
    records.map((record, n) => ({ ...record, uuid: `${name}${n}`, parentUuid: n > 0 ? `${name}${n - 1}` : null }));

  test.each([
    ['the id of the call', (records, id) => records.map((record) => ({ ...record, parent_tool_use_id: id }))],
    ['progress records', (records, id) => records.map((record) => claude.progress(record, id))],
    ['an id of their own', (records, id) => records.map((record) => ({ ...record, agentId: `agent-${id}` }))],
    ['only a chain of records', chained],
  ])('told apart by %s', async (_, mark) => {
    const work = (id, first, second) => [
      prompt(id),
      ...exchange(first, first, {}, 'found', { isSidechain: true }),
      ...exchange(second, second, {}, 'found', { isSidechain: true }),
    ];
    const explore = mark(work('a', 'Grep', 'Read'), 'a');
    const plan = mark(work('b', 'Glob', 'Write'), 'b');
    const { texts } = await view([
      task('a', 'Explore'),
      task('b', 'Plan'),
      ...plan.flatMap((record, n) => [record, explore[n]]),
      claude.result({ id: 'a', result: 'done' }),
      claude.result({ id: 'b', result: 'done' }),
    ]);
    expect((await texts('.call :is(.title, .agent)')).join(' ')).toBe(
      'Task → Explore Grep Explore Read Explore Task → Plan Glob Plan Write Plan',
    );
    expect(await texts('.call.subagent .title')).toEqual(['Grep', 'Read', 'Glob', 'Write']);
  });
});

test('a colleague is named, and stands under the call that asked it', async () => {
  const ask = (question) => ['oz.ask_colleague', { agent: 'acme-expert', question }];
  const api = await modelApi({
    social: [calls(ask('Total?'), ask('Refund?')), 'Done.'],
    'Total?': [calls(['acme_shop.lookup']), 'It is 80.'],
    'Refund?': [calls(['acme_shop.refund']), 'Refunded.'],
  });
  const plugin = shop({
    'agents/clerk.yaml': clerk({ tools: ['oz.ask_colleague'] }),
    'agents/expert.yaml': clerk({ name: 'acme-expert' }),
    'evals/e.yaml': { agent: 'acme-clerk', cases: casesOf({ social: { equals: 'Done.' } }) },
  });
  await api.run(plugin, ['test', '--record', '--trace-dir', 'out']);
  const { texts } = await open(plugin.path('out/e/social/trace.html'));
  expect(await texts('.call :is(.title, .agent)')).toEqual([
    ...['oz.ask_colleague', '→ acme-expert #1', 'acme_shop.lookup', 'acme-expert #1'],
    ...['oz.ask_colleague', '→ acme-expert #2', 'acme_shop.refund', 'acme-expert #2'],
  ]);
});

describe("a subagent's tokens", () => {
  const usage = { input_tokens: 5000, output_tokens: 700 };
  const report = (totalToolUseCount) => ({ toolUseResult: { totalTokens: 5700, totalToolUseCount, usage } });
  const own = exchange(1, 'Grep', {}, 'found', { parent_tool_use_id: 'a' });
  const partial = 'Of 1 subagent, only the last request is recorded. The totals lack the others.';

  test.each([
    ['are counted from its result', [], report(0), ['5,100', '710'], []],
    ['are said to be partial where it made several requests', [], report(3), ['5,100', '710'], [partial]],
    ['are not counted twice', own, report(1), ['200', '20'], []],
    ['are said to be missing', [], {}, ['100', '10'], ['The tokens of 1 subagent are missing from the totals.']],
  ])('%s', async (_, records, extra, tokens, notes) => {
    const { texts } = await view([task('a', 'Explore'), ...records, claude.result({ id: 'a', result: 'done' }, extra)]);
    expect([await texts('.figures div:has-text("Tokens") dd'), await texts('.note')]).toEqual([tokens, notes]);
  });
});

test('a long text keeps its start and its end, field by field', async () => {
  const long = `START${'x'.repeat(50_000)}END`;
  const { page, texts } = await view(exchange(1, 'Write', { content: long, file_path: 'a.txt' }, long));
  await page.getByRole('button', { name: 'Unfold all' }).click();
  const cut = `START${'x'.repeat(9975)}\n… 30,048 characters left out …\n${'x'.repeat(9977)}END`;
  expect(await texts('.body :is(dt, dd, pre)')).toEqual(['content', cut, 'file_path', 'a.txt', cut]);
  expect(await texts('.note')).toEqual(['2 long texts are cut. The search does not see what was left out.']);
});

test('an approval that edits shows the request before and after', async () => {
  const { texts } = await (await returns())('reduced');
  expect((await texts('.said-edit :is(.label, dt, dd)')).join(' ')).toBe(
    'Before the edit id A-18 amount 320 After the edit id A-18 amount 250',
  );
  expect(await texts('.changed')).toEqual(['320', '250']);
});

test('at 390 px the names of rules and tools, and the tokens, wrap', async () => {
  const options = { viewport: { width: 390, height: 800 } };
  const cutOff = (page, selector) =>
    page.locator(selector).evaluateAll((elements) => {
      const isCut = (element) =>
        element.scrollWidth > element.clientWidth || element.getBoundingClientRect().right > innerWidth;
      return [document.documentElement, ...elements].filter(isCut).map((element) => element.className);
    });
  const name = 'mcp__plugin_ledger_tools_accounting_server__list_unreconciled_transactions';
  const usage = { input_tokens: 1_000_000, cache_read_input_tokens: 9_000_000, output_tokens: 100_000 };
  const recording = await view(
    [claude.assistant('m', [{ type: 'tool_use', id: 'c', name, input: {} }], usage)],
    options,
  );
  expect(await recording.texts('.call .title, .tokens')).toEqual([
    '10,000,000 in (9,000,000 cached) · 100,000 out',
    name,
  ]);
  expect(await cutOff(recording.page, '.title, .tokens, .figures dd, select')).toEqual([]);

  const flow = await (await returns(options))('reduced');
  expect(await flow.texts('.said-ask .preview')).toEqual(['refund_desk_orders.refund, by rule big-refund']);
  expect(await cutOff(flow.page, '.title, .decision .preview, .rules .preview')).toEqual([]);
  const linesOf = (fields) =>
    fields.map((field) => {
      const range = document.createRange();
      range.selectNodeContents(field);
      return range.getClientRects().length;
    });
  expect(await flow.page.locator('.body dt').evaluateAll(linesOf)).toEqual([1, 1, 1, 1]);
});

test('allow, ask and deny differ in sign and in colour', async () => {
  const { page, texts } = await (await returns({ colorScheme: 'light' }))('refused');
  const colours = await page
    .locator('.decision .title')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  expect(await texts('.decision .tag')).toEqual(['✓ allow', '? ask', '✕ deny']);
  expect(colours).toEqual(['rgb(23, 117, 58)', 'rgb(138, 90, 0)', 'rgb(192, 36, 47)']);
});

test('an expected failure is said to be expected, and another is not', async () => {
  const flow = await (await returns())('refused');
  expect(await flow.texts('.about, .expected')).toEqual([
    'Eval returns of refund-desk · its job fails, as expected',
    'blocked, as expected',
    'error, as expected',
  ]);
  await flow.follow('All cases', '5 of 5');
  expect(await flow.texts('.case:has(.tag) .name')).toEqual(['returns / refused', 'returns / from-an-event']);

  const failing = (name) => [claude.call({ id: name, name }), claude.result({ id: name, error: 'no' })];
  const expected = { calls: { with: [{ tool: 'Read', succeeded: false }] } };
  const recording = await check([...failing('Read'), ...failing('Bash')], expected);
  expect(await recording.texts('.call .tag')).toEqual(['error, as expected', 'error']);
});

test('`never` marks each of six calls, and `f` goes through them', async () => {
  const names = ['Bash', 'Read', 'Bash', 'Bash', 'Read', 'Bash', 'Bash', 'Bash'];
  const records = names.flatMap((name, n) => exchange(n, name, { n }, 'ok'));
  const { texts, press } = await check(records, { calls: { never: ['Bash'] } });
  expect(await texts('.at-fault .preview')).toEqual([0, 2, 3, 5, 6, 7].map((n) => `n: ${n} → ok`));
  expect(await texts('.failures li > span')).toEqual(['Bash was called · 6 calls']);
  await press('f', 'f', 'f');
  expect(await texts(':focus .preview')).toEqual(['n: 3 → ok']);
});

test("a terminal's codes do not show", async () => {
  const coloured = '\x1b[1;31mFAIL\x1b[0m \x1b]8;;file:///a\x07a.js\x1b]8;;\x07\x1b[2K';
  const { page, texts } = await view([
    ...exchange(1, 'Bash', { note: coloured }, coloured),
    ...exchange(2, 'Bash', { n: 2 }, JSON.stringify({ stdout: coloured })),
  ]);
  await page.getByRole('button', { name: 'Unfold all' }).click();
  expect(await texts('.body :is(dd, pre)')).toEqual(['FAIL a.js', 'FAIL a.js', '2', 'FAIL a.js']);
});

test("the text of a skill is not labelled as the user's", async () => {
  const { texts } = await view([
    claude.user('Review this.'),
    ...exchange(1, 'Skill', { skill: 'review' }, 'Launching skill: review'),
    claude.user([{ type: 'text', text: '# Review\nRead before you edit.' }], { isMeta: true }),
    claude.user('A reminder from the host.', { isMeta: true }),
    claude.user('Go on.'),
  ]);
  expect(await texts('.step:not(.turn) .title')).toEqual(['User', 'Skill', 'Skill text', 'System', 'User']);
});
