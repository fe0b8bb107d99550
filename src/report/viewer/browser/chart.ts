import { button, el, number } from './dom.ts';
import { tokensText } from './labels.ts';
import type { Row } from './row.ts';

const MOST_BARS = 120;

const tokensOf = ({ step }: Row): number => (step.tokens ? step.tokens.input + step.tokens.output : 0);

/** Vendors charge about this much for a token that came from their cache. */
const CACHED_SHARE = 0.1;

const cachedOf = ({ step }: Row): number => step.tokens?.cached ?? 0;
const freshOf = (row: Row): number => tokensOf(row) - cachedOf(row);
const weightOf = (row: Row): number => freshOf(row) + cachedOf(row) * CACHED_SHARE;

const largest = (rows: Row[]): Row => rows.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));

function sizeText(row: Row): string {
  const fresh = number(freshOf(row));
  return cachedOf(row) > 0 ? `${fresh} fresh, ${number(cachedOf(row))} cached` : fresh;
}

export function largestTurn(rows: Row[]): Row | undefined {
  const turns = rows.filter((row) => tokensOf(row) > 0);
  return turns.length > 0 ? largest(turns) : undefined;
}

/** A bar a turn. Where there are too many, a bar is the largest of several. */
export function tokenChart(rows: Row[], reveal: (row: Row) => void): HTMLElement | undefined {
  const turns = rows.filter((row) => tokensOf(row) > 0);
  if (turns.length < 2) return undefined;
  const most = weightOf(largest(turns));
  const perBar = Math.ceil(turns.length / MOST_BARS);
  const bars = el('div', 'bars');
  for (let from = 0; from < turns.length; from += perBar) {
    const turn = largest(turns.slice(from, from + perBar));
    const output = turn.step.tokens?.output ?? 0;
    const sides = { output, input: freshOf(turn) - output, cached: cachedOf(turn) * CACHED_SHARE };
    const parts = Object.entries(sides).map(([side, weight]) => {
      const part = el('span', side);
      part.style.height = `${(weight / most) * 100}%`;
      return part;
    });
    const bar = el('button', 'bar', ...parts);
    bar.title = `${turn.step.title}: ${tokensText(turn.step)}`;
    // A hundred tab stops would only be in the way. The keyboard has the caption's button.
    bar.tabIndex = -1;
    bar.addEventListener('click', () => reveal(turn));
    bars.append(bar);
  }
  const cachedKey = turns.some(cachedOf) && el('span', 'key cached', 'cached, at a tenth');
  const legend = [cachedKey, el('span', 'key input', 'in'), el('span', 'key output', 'out')];
  const jump = button(`Largest turn: ${sizeText(largest(turns))}`, () => reveal(largest(turns)));
  return el('figure', 'chart', bars, el('figcaption', '', el('span', '', 'Tokens a turn', ...legend), jump));
}
