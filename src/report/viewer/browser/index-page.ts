// The cases of a run, the failed ones first.
import type { IndexData, IndexEntry, Verdict } from '../data.ts';
import { count, el, link, number, queryOf, searchBox } from './dom.ts';
import { keyHelp, listenForKeys } from './keys.ts';
import { themeButton } from './theme.ts';
import { toolbar } from './toolbar.ts';

const HEADINGS: Record<Verdict, string> = { failed: 'Failed', skipped: 'Skipped', passed: 'Passed' };
const VERDICTS: Verdict[] = ['failed', 'skipped', 'passed'];
const MOST_REASONS = 3;
const HELP = ['/ search', 'j, k next and previous case', 'Enter open', 'Esc show all'];

export function showIndex({ cases, notes }: IndexData): void {
  const plugins = [...new Set(cases.map(({ plugin }) => plugin))];
  const sections = VERDICTS.flatMap((verdict) => section(verdict, cases, plugins.length > 1) ?? []);
  const nothing = el('p', 'nothing', 'No case matches.');
  nothing.hidden = true;

  const search = searchBox(() => filter(search.value));
  function filter(typed: string): void {
    search.value = typed;
    const query = queryOf(typed);
    for (const item of document.querySelectorAll<HTMLElement>('.case'))
      item.hidden = query !== undefined && !query.test(item.textContent ?? '');
    nothing.hidden = !query || document.querySelector('.case:not([hidden])') !== null;
  }

  const title = titleOf(cases);
  const about = plugins.length === 1 ? `Evals of ${plugins[0]}` : `Evals of ${count(plugins.length, 'plugin')}`;
  document.title = `${title} · plugin-gate`;
  document.body.append(
    el(
      'header',
      '',
      el('h1', '', title),
      cases.length > 0 && el('p', 'about', about),
      ...notes.map((note) => el('p', 'note', note)),
    ),
    toolbar([search, themeButton()], []),
    el('main', '', ...sections, nothing),
    keyHelp(HELP),
  );
  listenForKeys(
    search,
    { Enter: () => move(1), Escape: () => filter('') },
    { '/': () => search.focus(), j: () => move(1), k: () => move(-1), Escape: () => filter('') },
  );
}

function titleOf(cases: IndexEntry[]): string {
  if (cases.length === 0) return 'No case ran';
  const verdict = cases.some((each) => each.verdict === 'failed') ? 'failed' : 'passed';
  const some = cases.filter((each) => each.verdict === verdict);
  return `${number(some.length)} of ${count(cases.length, 'case')} ${verdict}`;
}

function section(verdict: Verdict, all: IndexEntry[], namesPlugin: boolean): HTMLElement | undefined {
  const cases = all.filter((each) => each.verdict === verdict);
  if (cases.length === 0) return undefined;
  const list = el('ul');
  for (const entry of cases) list.append(item(entry, namesPlugin));
  return el('section', verdict, el('h2', '', `${HEADINGS[verdict]} `, el('small', '', number(cases.length))), list);
}

function item(entry: IndexEntry, namesPlugin: boolean): HTMLElement {
  const folder = namesPlugin ? `${entry.plugin} / ${entry.eval} / ` : `${entry.eval} / `;
  const name = [el('span', 'folder', folder), entry.name];
  const reasons = entry.reasons.slice(0, MOST_REASONS);
  if (entry.reasons.length > MOST_REASONS) reasons.push(`and ${number(entry.reasons.length - MOST_REASONS)} more`);
  return el(
    'li',
    'case',
    entry.href === undefined ? el('span', 'name', ...name) : link('name', entry.href, ...name),
    ' ',
    entry.failsAsExpected && el('span', 'tag', 'its job fails, as expected'),
    ...reasons.map((reason) => el('p', 'reason', reason)),
  );
}

function move(by: 1 | -1): void {
  const links = [...document.querySelectorAll<HTMLElement>('.case:not([hidden]) a')];
  links[links.indexOf(document.activeElement as HTMLElement) + by]?.focus();
}
