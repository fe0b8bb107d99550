import type { LeftOut, PageData, Step, Subagent } from '../data.ts';
import { button, count, el, number, queryOf, searchBox } from './dom.ts';
import type { Row } from './row.ts';

type Test = (step: Step) => boolean;

const isProblem: Test = ({ status, expected, failures }) =>
  Boolean(failures) || (!expected && (status === 'error' || status === 'blocked'));

/** Each with the figure that says how many more of its kind were left out. */
const KINDS: Record<string, [Test, Exclude<keyof LeftOut, 'tools'>]> = {
  Messages: [({ kind }) => ['system', 'user', 'assistant'].includes(kind), 'messages'],
  Thoughts: [({ kind }) => kind === 'thought', 'thoughts'],
  Calls: [({ kind }) => kind === 'call', 'calls'],
  Decisions: [({ kind }) => kind === 'decision' || kind === 'rules', 'decisions'],
  Problems: [isProblem, 'errors'],
};

const isStep = ({ step }: Row): boolean => step.kind !== 'gap';

/** A list to pick one test from. Its first choice lets every step through. */
class Choice {
  readonly element = el('select');
  readonly #tests: Test[];

  constructor(name: string, choices: [label: string, test: Test][]) {
    this.#tests = choices.map(([, test]) => test);
    this.element.ariaLabel = name;
    // After Back, a browser would put the old choice back without applying it.
    this.element.autocomplete = 'off';
    this.element.hidden = choices.length === 0;
    this.element.append(new Option(`Any ${name.toLowerCase()}`));
    for (const [label] of choices) this.element.append(new Option(label));
  }

  get test(): Test | undefined {
    return this.#tests[this.element.selectedIndex - 1];
  }
}

function toolChoice(rows: Row[], { tools }: LeftOut): Choice {
  const totals = new Map(tools);
  for (const { step } of rows) if (step.kind === 'call') totals.set(step.title, (totals.get(step.title) ?? 0) + 1);
  const choice = (name: string): [string, Test] => [
    `${name} (${number(totals.get(name) ?? 0)})`,
    ({ kind, title }) => kind === 'call' && title === name,
  ];
  return new Choice('Tool', [...totals.keys()].sort().map(choice));
}

function agentChoice(subagents: Subagent[]): Choice {
  if (subagents.length === 0) return new Choice('Agent', []);
  return new Choice('Agent', [
    ['Main agent', ({ agent }) => agent === undefined],
    ['All subagents', ({ agent }) => agent !== undefined],
    ...subagents.map(({ name, task }): [string, Test] => [
      task ? `${name}: ${task}` : name,
      ({ agent }) => agent === name,
    ]),
  ]);
}

/** A step shows if it fits the search, the tool, the agent, and any of the kinds that are on. */
export class Filters {
  readonly search: HTMLInputElement;
  readonly controls: HTMLElement[];
  readonly status = el('span', 'status');
  readonly nothing = el('p', 'nothing', 'No step matches.');
  readonly #rows: Row[];
  readonly #leftOut: LeftOut;
  readonly #chips = el('div', 'chips');
  readonly #choices: Choice[];
  readonly #kinds = new Set<Test>();
  readonly #onChange: () => void;

  /** `onChange` is called after the user has changed what is shown. */
  constructor(rows: Row[], { subagents, leftOut }: PageData, onChange: () => void) {
    this.#rows = rows;
    this.#leftOut = leftOut;
    this.#onChange = onChange;
    this.search = searchBox(() => this.#change());
    this.status.role = 'status';
    for (const [name, [test, counted]] of Object.entries(KINDS)) this.#addChip(name, test, leftOut[counted]);
    this.#choices = [toolChoice(rows, leftOut), agentChoice(subagents)];
    for (const { element } of this.#choices) element.addEventListener('change', () => this.#change());
    this.controls = [this.#chips, ...this.#choices.map(({ element }) => element)];
    this.#apply();
  }

  get isSearching(): boolean {
    return this.search.value.trim() !== '';
  }

  clear(): void {
    this.search.value = '';
    this.#kinds.clear();
    for (const chip of this.#chips.children) chip.ariaPressed = 'false';
    for (const { element } of this.#choices) element.selectedIndex = 0;
    this.#apply();
  }

  #addChip(name: string, test: Test, leftOut: number): void {
    const total = this.#rows.filter(({ step }) => test(step)).length + leftOut;
    if (total === 0) return;
    const chip = button(name, () => {
      if (!this.#kinds.delete(test)) this.#kinds.add(test);
      chip.ariaPressed = String(this.#kinds.has(test));
      this.#change();
    });
    chip.ariaPressed = 'false';
    chip.append(' ', el('small', '', number(total)));
    this.#chips.append(chip);
  }

  #change(): void {
    this.#apply();
    this.#onChange();
  }

  #apply(): void {
    const query = queryOf(this.search.value);
    const kinds = [...this.#kinds];
    const chosen = this.#choices.flatMap(({ test }) => test ?? []);
    let shown = 0;
    for (const row of this.#rows) {
      const isOfKind = kinds.length === 0 || kinds.some((test) => test(row.step));
      const fits = isOfKind && chosen.every((test) => test(row.step)) && (!query || row.matches(query));
      row.element.hidden = !fits;
      if (!fits) continue;
      row.highlight(query);
      if (isStep(row)) shown++;
    }
    const total = this.#rows.filter(isStep).length;
    const all = count(total, 'step');
    const unseen = this.#leftOut.steps > 0 ? `, and ${number(this.#leftOut.steps)} left out` : '';
    this.status.textContent = (shown === total ? all : `${number(shown)} of ${all}`) + unseen;
    this.nothing.hidden = shown > 0;
  }
}
