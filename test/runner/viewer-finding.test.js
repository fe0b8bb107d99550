// Finding a step of the trace page in Chromium: the search, the filters and the keys.
import { describe, expect, test } from 'vitest';
import { exchange, useChromium } from '../support/browser.js';
import { example } from '../support/project.js';
import { claude } from '../support/recordings.js';

const { open, view, check } = useChromium();

const reads = (count) => Array.from({ length: count }, (_, n) => exchange(n, `read${n}`, { n }, `page ${n}`)).flat();

describe('the search', () => {
  test('finds commands with quotes, backslashes and line breaks as they were typed', async () => {
    const commands = [
      'git commit -m "fix the total"',
      String.raw`grep -E '\bsum\(' src`,
      String.raw`type C:\temp\new.txt`,
      'cat <<EOF\n"quoted"\nEOF',
    ];
    const records = commands.flatMap((command, n) => exchange(n, `run${n}`, { command }, 'done'));
    const nested = exchange(9, 'edit', { edits: [{ old: 'say "hi"' }] }, JSON.stringify({ said: 'a "b" c' }));
    const { texts, shown, search } = await view([...records, ...nested]);
    for (const [n, command] of commands.entries()) {
      await search(command.replaceAll('\n', ' '));
      expect([await shown(), await texts('.step:not([hidden]) .body mark')]).toEqual([[`run${n}`], [command]]);
    }
    for (const text of ['say "hi"', 'a "b" c']) {
      await search(text);
      expect([await shown(), await texts('.step:not([hidden]) .body mark')]).toEqual([['edit'], [text]]);
    }
  });

  test("finds a failure's text, and a call that was blocked", async () => {
    const failed = await check(reads(3), { calls: { never: ['read1'] } });
    for (const text of ['read1 was called', 'no call of read1']) {
      await failed.search(text);
      expect([await failed.shown(), await failed.texts('.failure mark')]).toEqual([['read1'], [text]]);
    }

    const desk = example('refund-desk');
    await desk.run(['test', '--eval', 'returns', '--trace-dir', 'out']);
    const refused = await open(desk.path('out/returns/refused/trace.html'));
    await refused.search('blocked');
    expect([await refused.shown(), await refused.texts('mark')]).toEqual([['refund_desk_orders.refund'], ['blocked']]);
  });

  test('scrolls to a match that is deep in a long result or message', async () => {
    const lines = 'line\n'.repeat(500);
    const said = claude.assistant('last', [{ type: 'text', text: `${lines}thimble\n${lines}` }]);
    const { search, isInSight } = await view([
      ...reads(200),
      ...exchange('x', 'log', {}, `${lines}needle\n${lines}`),
      said,
    ]);
    for (const word of ['needle', 'thimble']) {
      await search(word);
      expect(await isInSight('.step:not([hidden]) .body mark'), word).toBe(true);
    }
  });
});

test('the filters show the calls of one tool, and the steps of one agent', async () => {
  const inTask = { parent_tool_use_id: 'task' };
  const { page, texts, shown } = await view([
    claude.user('Use Grep.'),
    ...exchange(1, 'Grep', { pattern: 'a' }, 'found'),
    ...exchange(2, 'Read', { path: 'Grep.md' }, 'All about Grep'),
    claude.call({ id: 'task', name: 'Task', input: { subagent_type: 'Explore', description: 'Look around' } }),
    ...exchange(3, 'Grep', { pattern: 'b' }, 'found', inTask),
    ...exchange(4, 'Glob', {}, 'found', inTask),
    claude.result({ id: 'task', result: 'done' }),
  ]);
  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption(label);
  const previews = () => texts('.step:not([hidden]) .preview');
  await choose('Tool', 'Grep (2)');
  expect(await previews()).toEqual(['pattern: a → found', 'pattern: b → found']);
  await choose('Agent', 'Main agent');
  expect(await previews()).toEqual(['pattern: a → found']);
  await choose('Tool', 'Any tool');
  await choose('Agent', 'Explore: Look around');
  expect([await shown(), await texts('.status')]).toEqual([['Turn 4', 'Grep', 'Turn 5', 'Glob'], ['4 of 11 steps']]);
});

describe.each([390, 1280])('the keyboard alone, at %i px', (width) => {
  const largest = claude.assistant('big', [{ type: 'text', text: 'Hm.' }], { input_tokens: 900, output_tokens: 9 });
  const records = reads(150).toSpliced(200, 0, largest);
  const options = { viewport: { width, height: 600 } };

  test('reaches the largest turn, by its key and by its button', async () => {
    const { texts, press, isInSight } = await view(records, options);
    await press('Tab');
    expect(await texts(':focus')).toEqual(['Largest turn: 909']);
    await press('Enter');
    expect([await texts(':focus .title'), await isInSight(':focus')]).toEqual([['Turn 101'], true]);
    await press('j', 'j', 't');
    expect([await texts(':focus .title'), await isInSight(':focus')]).toEqual([['Turn 101'], true]);
  });

  test('keeps its place when the search is left', async () => {
    const { page, texts, press, isInSight } = await view(records, options);
    await press('/');
    await page.keyboard.type('page 120');
    await press('Escape');
    expect(await texts('.status, :focus .title')).toEqual(['302 steps', 'read120']);
    expect(await isInSight(':focus')).toBe(true);
    await press('j');
    expect(await texts(':focus .title')).toEqual(['Turn 123']);
    await press('/', 'Escape', 'k');
    expect([await texts(':focus .title'), await isInSight(':focus')]).toEqual([['read120'], true]);
  });

  test('never has its row under the toolbar', async () => {
    const { page, press } = await view(records, options);
    const isClear = () =>
      page.evaluate(() => {
        const bottoms = [...document.querySelectorAll('nav, .find')].map((bar) => bar.getBoundingClientRect().bottom);
        return document.activeElement.getBoundingClientRect().top >= Math.max(...bottoms);
      });
    await press('t');
    for (const key of [...Array(15).fill('k'), ...Array(15).fill('Shift+Tab')]) {
      await press(key);
      expect(await isClear(), key).toBe(true);
    }
  });
});
