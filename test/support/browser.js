// Opens the pages of --trace-dir and `trace view` in Chromium.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { project } from './project.js';
import { claude, jsonl } from './recordings.js';

/** A turn of 100 + 10 tokens with one call, and its result. `extra` goes on both records. */
export const exchange = (id, name, input, result, extra) => [
  claude.call({ id: `c${id}`, name, input }, extra),
  claude.result({ id: `c${id}`, result }, extra),
];

/** One browser for the tests of a file. Each page gets a profile of its own. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  async function open(file, options) {
    const page = await browser.newPage(options);
    const troubles = [];
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || troubles.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(pathToFileURL(file).href);
    return { page, ...helpersOf(page) };
  }

  /** The page of `trace view`, for the records of a Claude Code session. */
  async function view(records, options) {
    const folder = project({ 'session.jsonl': jsonl(records) });
    const { stdout } = await folder.run(['trace', 'view', 'session.jsonl']);
    return open(stdout, options);
  }

  /** The page of a case that holds the records to `expected`. */
  async function check(records, expected, options) {
    const folder = project({
      'plugin-gate.yaml': '',
      'session.jsonl': jsonl(records),
      'evals/habits.yaml': { trace: 'session.jsonl', cases: [{ name: 'one', expect: expected }] },
    });
    await folder.run(['check', '--trace-dir', 'out']);
    return open(folder.path('out/habits/one/trace.html'), options);
  }

  return { open, view, check };
}

function helpersOf(page) {
  const texts = (selector) => page.locator(selector).allTextContents();
  /** The browser lays out what was scrolled to in the frames that follow. */
  const settle = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return {
    texts,
    shown: () => texts('.step:not([hidden]) .title'),
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await settle();
      }
    },
    async search(text) {
      await page.getByRole('searchbox').fill(text);
      await settle();
    },
    /** Follows a link, and waits for the page with this title. */
    async follow(name, title) {
      await page.getByRole('link', { name }).click();
      await page.locator('h1', { hasText: title }).waitFor();
    },
    /** Whether its middle is in the window, with nothing on top of it. */
    isInSight: (selector) =>
      page.locator(selector).evaluate((element) => {
        const { x, y, width, height } = element.getClientRects()[0];
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
  };
}
