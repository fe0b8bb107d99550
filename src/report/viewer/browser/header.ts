import type { Failure, PageData, Totals } from '../data.ts';
import { tokenChart } from './chart.ts';
import { button, count, el, link, number } from './dom.ts';
import type { Row } from './row.ts';

/** The verdict, the missed expectations and the totals of a trace. */
export function header(data: PageData, rows: Row[], reveal: (row: Row) => void): HTMLElement {
  const failures = data.failures.map((failure, index) => {
    const row = rows.find(({ step }) => step.failures?.includes(index));
    const reason = el('span', '', failure.reason, failure.callCount > 1 && el('small', '', ` · ${callsText(failure)}`));
    return el('li', '', reason, row && button('Show where', () => reveal(row)));
  });
  const failsAsExpected = data.steps.some(({ kind, expected }) => kind === 'end' && expected);
  return el(
    'header',
    '',
    data.back !== undefined && link('back', data.back, '← All cases'),
    el('h1', '', data.verdict && el('span', `verdict ${data.verdict}`, data.verdict), data.title),
    el('p', 'about', data.about, failsAsExpected && ' · its job fails, as expected'),
    failures.length > 0 && el('ul', 'failures', ...failures),
    ...data.notes.map((note) => el('p', 'note', note)),
    el('div', 'overview', figures(data.totals), tokenChart(rows, reveal)),
  );
}

function callsText({ calls, callCount }: Failure): string {
  const all = count(callCount, 'call');
  return calls.length < callCount ? `${all}, of which the first ${number(calls.length)} are marked` : all;
}

function figures({ turns, calls, errors, input, output }: Totals): HTMLElement {
  const all = { Turns: turns, Calls: calls, 'Failed calls': errors, 'Tokens in': input, 'Tokens out': output };
  const shown = Object.entries(all).filter(([name, value]) => value > 0 || name === 'Calls');
  return el(
    'dl',
    'figures',
    ...shown.map(([name, value]) => el('div', '', el('dt', '', name), el('dd', '', number(value)))),
  );
}
