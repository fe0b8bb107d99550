// The page's script. scripts/generate.mjs inlines it, with style.css, into ../assets.generated.ts.
import type { PageData } from '../data.ts';
import { tokenChart } from './chart.ts';
import { button, el, number } from './dom.ts';
import { Filters } from './filters.ts';
import { Row } from './row.ts';

/** The browser lays out only the blocks that are on the screen. */
const ROWS_A_BLOCK = 100;
/** In a timeline up to this long, what people and the model said starts unfolded. */
const SHORT_TIMELINE = 300;

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
const began = data.steps.find(({ time }) => time !== undefined)?.time;
const rows = data.steps.map((step) => new Row(step, data.failures, began));
const filters = new Filters(rows);

function reveal(row: Row): void {
  if (row.element.hidden) filters.clear();
  row.head.focus({ preventScroll: true });
  row.head.scrollIntoView({ block: 'center' });
}

function header(): HTMLElement {
  const { turns, calls, errors, input, output } = data.totals;
  const figures = Object.entries({
    Turns: turns,
    Calls: calls,
    'Failed calls': errors,
    'Tokens in': input,
    'Tokens out': output,
  })
    .filter(([name, value]) => value > 0 || name === 'Calls')
    .map(([name, value]) => el('div', '', el('dt', '', name), el('dd', '', number(value))));
  const failures = data.failures.map(({ reason }, index) => {
    const row = rows.find(({ step }) => step.failures?.includes(index));
    return el('li', '', el('span', '', reason), row && button('Show where', () => reveal(row)));
  });
  return el(
    'header',
    '',
    el('h1', '', data.verdict && el('span', `verdict ${data.verdict}`, data.verdict), data.title),
    el('p', 'about', data.about),
    failures.length > 0 && el('ul', 'failures', ...failures),
    ...data.notes.map((note) => el('p', 'note', note)),
    el('div', 'overview', el('dl', 'figures', ...figures), tokenChart(rows, reveal)),
  );
}

function toolbar(): HTMLElement {
  let isUnfolded = false;
  const fold = button('Unfold all', () => {
    isUnfolded = !isUnfolded;
    for (const row of rows) if (!isUnfolded || !row.element.hidden) row.open(isUnfolded);
    fold.textContent = isUnfolded ? 'Fold all' : 'Unfold all';
  });
  const theme = button('Theme', () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
      ? style.colorScheme === 'dark'
      : matchMedia('(prefers-color-scheme: dark)').matches;
    style.colorScheme = isDark ? 'light' : 'dark';
  });
  return el('nav', '', filters.search, filters.chips, filters.status, fold, theme);
}

function timeline(): HTMLElement {
  const main = el('main');
  for (let from = 0; from < rows.length; from += ROWS_A_BLOCK)
    main.append(el('ol', '', ...rows.slice(from, from + ROWS_A_BLOCK).map(({ element }) => element)));
  if (rows.length <= SHORT_TIMELINE)
    for (const row of rows) {
      const { kind, text } = row.step;
      if ((kind === 'user' || kind === 'assistant') && text.length > 90 && text.length < 1500) row.open(true);
    }
  main.append(filters.nothing);
  return main;
}

/** Focuses the nearest shown step after or before the focused one. */
function move(by: 1 | -1): void {
  const shown = rows.filter(({ element }) => !element.hidden);
  const next = shown[shown.findIndex(({ element }) => element.contains(document.activeElement)) + by];
  next?.head.focus();
}

function nextFailure(): void {
  const current = rows.findIndex(({ element }) => element.contains(document.activeElement));
  const marked = (row: Row) => row.step.failures;
  const next = rows.slice(current + 1).find(marked) ?? rows.find(marked);
  if (next) reveal(next);
}

const KEYS: Record<string, () => void> = {
  '/': () => filters.search.focus(),
  j: () => move(1),
  k: () => move(-1),
  f: nextFailure,
  Escape: () => filters.clear(),
};

document.addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const inSearch: typeof KEYS = { Enter: () => move(1), Escape: () => filters.clear() };
  const act = (event.target === filters.search ? inSearch : KEYS)[event.key];
  if (!act) return;
  event.preventDefault();
  act();
});

const HELP = 'Keys: / search · j, k next and previous step · Enter fold · f next failure · Esc show all';
document.title = `${data.title} · plugin-gate`;
document.body.append(header(), toolbar(), timeline(), el('footer', '', HELP));
