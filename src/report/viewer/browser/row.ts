import type { Failure, Step } from '../data.ts';
import { bodyOf, failureCard } from './body.ts';
import { duration, el, marked } from './dom.ts';
import { readable } from './fields.ts';
import { statusText, tokensText } from './labels.ts';

const PREVIEW = 200;
/** How much of a preview comes before a match. */
const LEAD = 20;
const DEEPEST_INDENT = 3;

/** One step. Its body is built when it is first opened, which keeps a long timeline light. */
export class Row {
  readonly step: Step;
  readonly element: HTMLElement;
  readonly head: HTMLElement;
  readonly #failures: Failure[];
  readonly #since: string;
  readonly #details: HTMLDetailsElement | undefined;
  /** Its message or arguments, and then its result or edit, as they are shown. */
  readonly #texts: string[];
  #body: HTMLElement | undefined;
  #query: RegExp | undefined;

  /** `failures` are those that happened here, and `began` is the time of the first step. */
  constructor(step: Step, failures: Failure[], began: number | undefined) {
    const { kind, text, result, edit, time, depth } = step;
    this.step = step;
    this.#failures = failures;
    this.#since = time !== undefined && began !== undefined ? `+${duration(Math.max(0, time - began))}` : '';
    const others = [result, edit?.before, edit?.after].filter((each) => each !== undefined);
    this.#texts = [kind === 'call' ? readable(text) : text, ...others.map(readable)];
    const folds = Boolean(edit) || (!['turn', 'gap', 'decision'].includes(kind) && Boolean(text || result));
    this.head = el(folds ? 'summary' : 'div', 'head');
    if (folds) {
      this.#details = el('details', '', this.head);
      this.#details.addEventListener('toggle', () => this.#fill());
    } else this.head.tabIndex = -1;
    this.element = el('li', `step ${kind}`, this.#details ?? this.head);
    if (depth) this.element.classList.add('subagent', `depth-${Math.min(depth, DEEPEST_INDENT)}`);
    if (kind === 'decision') this.element.classList.add(`said-${step.status}`);
    if (failures.length > 0) this.element.classList.add('at-fault');
    this.#draw();
  }

  get isOpen(): boolean {
    return this.#details?.open ?? false;
  }

  open(isOpen: boolean): void {
    if (this.#details) this.#details.open = isOpen;
    this.#fill();
  }

  /** Looks at all that the step shows, folded or not. */
  matches(query: RegExp): boolean {
    const { step } = this;
    const labels = [step.title, step.agent, step.starts, statusText(step), tokensText(step)];
    const failures = this.#failures.flatMap(({ reason, expected, actual, fix }) => [reason, expected, actual, fix]);
    return [...labels, ...this.#texts, ...failures].some((text) => text !== undefined && query.test(text));
  }

  /** Whether the step must be unfolded for all of its match to be seen. */
  hasMatchInBody(): boolean {
    return this.#texts.some((text) => this.#query?.test(text));
  }

  highlight(query: RegExp | undefined): void {
    if (query?.source === this.#query?.source) return;
    this.#query = query;
    this.#body?.remove();
    this.#body = undefined;
    this.#draw();
    this.#fill();
  }

  #draw(): void {
    const { step } = this;
    const span = (className: string, text: string | undefined) =>
      text ? el('span', className, ...marked(text, this.#query)) : undefined;
    const status = span(`tag ${step.expected ? 'expected' : step.status}`, statusText(step));
    const isDecision = step.kind === 'decision';
    const parts = [
      span('title', step.title),
      span('tag agent', step.agent),
      span('tag agent starts', step.starts && `→ ${step.starts}`),
      isDecision ? status : undefined,
      span('preview', this.#preview()) ?? el('span', 'preview'),
      span('tokens', tokensText(step)),
      isDecision ? undefined : status,
      this.#since ? el('span', 'time', this.#since) : undefined,
    ];
    this.head.replaceChildren(...parts.filter((part) => part !== undefined));
    if (this.#failures.length === 0) return;
    for (const card of this.element.querySelectorAll('.failure')) card.remove();
    this.element.append(...this.#failures.map((failure) => failureCard(failure, this.#query)));
  }

  /** During a search, the preview moves to the first match. */
  #preview(): string {
    const { kind } = this.step;
    const [text = '', result] = this.#texts;
    // These are shown whole.
    if (kind === 'decision' || kind === 'turn') return text;
    if (kind === 'rules') return text.replaceAll('\n', ' · ');
    const query = this.#query;
    const source = query && !query.test(text) && result !== undefined && query.test(result) ? result : text;
    const from = Math.max(0, (query ? source.search(query) : 0) - LEAD);
    const preview = (from > 0 ? '…' : '') + source.slice(from, from + PREVIEW);
    return source === text && result ? `${preview} → ${result.slice(0, PREVIEW)}` : preview;
  }

  #fill(): void {
    if (!this.#details?.open || this.#body) return;
    this.#body = bodyOf(this.step, this.#query);
    this.#details.append(this.#body);
    // A long text scrolls inside its box.
    for (const box of this.#query ? this.#body.querySelectorAll('.code') : [])
      box.scrollTop = (box.querySelector('mark')?.offsetTop ?? 0) - box.clientHeight / 2;
  }
}
