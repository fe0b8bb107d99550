import type { Step } from '../data.ts';
import { button, count, el, number } from './dom.ts';
import type { Row } from './row.ts';

const FILTERS: Record<string, (step: Step) => boolean> = {
  Messages: ({ kind }) => ['system', 'user', 'assistant'].includes(kind),
  Thoughts: ({ kind }) => kind === 'thought',
  Calls: ({ kind }) => kind === 'call',
  Decisions: ({ kind }) => kind === 'decision' || kind === 'rules',
  Subagents: ({ subagent }) => Boolean(subagent),
  Problems: ({ status, failures }) => status === 'error' || status === 'blocked' || Boolean(failures),
};

/** The search box and the filters. A step shows if it matches the search and any filter that is on. */
export class Filters {
  readonly search = el('input');
  readonly chips = el('div', 'chips');
  readonly status = el('span', 'status');
  readonly nothing = el('p', 'nothing', 'No step matches.');
  readonly #rows: Row[];
  readonly #on = new Set<(step: Step) => boolean>();

  constructor(rows: Row[]) {
    this.#rows = rows;
    Object.assign(this.search, { type: 'search', placeholder: 'Search  ( / )', ariaLabel: 'Search' });
    this.search.addEventListener('input', () => this.#apply());
    this.status.role = 'status';
    for (const [name, fits] of Object.entries(FILTERS)) {
      const total = rows.filter(({ step }) => fits(step)).length;
      if (total === 0) continue;
      const chip = button(name, () => {
        if (!this.#on.delete(fits)) this.#on.add(fits);
        chip.ariaPressed = String(this.#on.has(fits));
        this.#apply();
      });
      chip.ariaPressed = 'false';
      chip.append(' ', el('small', '', number(total)));
      this.chips.append(chip);
    }
    this.#apply();
  }

  clear(): void {
    this.search.value = '';
    this.#on.clear();
    for (const chip of this.chips.children) chip.ariaPressed = 'false';
    this.#apply();
  }

  #apply(): void {
    const words = this.search.value.trim();
    const query = words ? new RegExp(`(${words.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')})`, 'i') : undefined;
    const on = [...this.#on];
    let shown = 0;
    for (const row of this.#rows) {
      const fits = (on.length === 0 || on.some((filter) => filter(row.step))) && (!query || row.matches(query));
      row.element.hidden = !fits && row.step.kind !== 'gap';
      if (!fits) continue;
      row.highlight(query);
      shown++;
    }
    const all = count(this.#rows.length, 'step');
    this.status.textContent = shown === this.#rows.length ? all : `${number(shown)} of ${all}`;
    this.nothing.hidden = shown > 0;
  }
}
