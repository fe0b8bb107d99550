import type { Failure, Step } from '../data.ts';
import { duration, el, marked, number } from './dom.ts';

const PREVIEW = 200;
const STATUS = { ok: 'ok', error: 'error', blocked: 'blocked', unanswered: 'no result' };

export function tokensText({ tokens }: Step): string {
  if (!tokens) return '';
  const cached = tokens.cached ? ` (${number(tokens.cached)} cached)` : '';
  return `${number(tokens.input)} in${cached} · ${number(tokens.output)} out`;
}

function failureCard({ reason, expected, actual, fix }: Failure): HTMLElement {
  const facts = Object.entries({ Expected: expected, Actual: actual, Fix: fix }).flatMap(([name, value]) =>
    value ? [el('dt', '', name), el('dd', '', value)] : [],
  );
  return el('div', 'failure', el('strong', '', `✕ ${reason}`), facts.length > 0 && el('dl', '', ...facts));
}

/** An object's fields one by one, so that a command or a file's content reads with its own line breaks. */
function fieldsOf(text: string): [string, string][] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    // Parsing rounds long numbers, and then the text itself is shown.
    if (typeof value !== 'object' || !value || Array.isArray(value) || /[:,[]\s*-?[\d.]{16}/.test(text)) return;
    const fields = Object.entries(value).map(([name, item]): [string, string] => [
      name,
      typeof item === 'string' && item ? item : JSON.stringify(item, null, 2),
    ]);
    return fields.length > 0 ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** One step. Its body is built when it is first opened, which keeps a long timeline light. */
export class Row {
  readonly step: Step;
  readonly element: HTMLElement;
  readonly head: HTMLElement;
  readonly #details: HTMLDetailsElement | undefined;
  readonly #title = el('span', 'title');
  readonly #preview = el('span', 'preview');
  #body: HTMLElement | undefined;
  #query: RegExp | undefined;

  constructor(step: Step, failures: Failure[], began: number | undefined) {
    this.step = step;
    const folds = !['turn', 'gap', 'decision'].includes(step.kind) && Boolean(step.text || step.result);
    const since = step.time !== undefined && began !== undefined ? `+${duration(Math.max(0, step.time - began))}` : '';
    this.head = el(
      folds ? 'summary' : 'div',
      'head',
      this.#title,
      step.subagent && el('span', 'tag', 'subagent'),
      this.#preview,
      step.tokens && el('span', 'tokens', tokensText(step)),
      step.status && el('span', `tag ${step.status}`, STATUS[step.status]),
      since && el('span', 'time', since),
    );
    if (folds) {
      this.#details = el('details', '', this.head);
      this.#details.addEventListener('toggle', () => this.#fill());
    } else this.head.tabIndex = -1;
    const here = (step.failures ?? []).flatMap((index) => failures[index] ?? []);
    const classes = ['step', step.kind, step.subagent && 'subagent', here.length > 0 && 'at-fault'];
    this.element = el('li', classes.filter(Boolean).join(' '), this.#details ?? this.head, ...here.map(failureCard));
    this.#label();
    if (here.length > 0) this.open(true);
  }

  open(isOpen: boolean): void {
    if (this.#details) this.#details.open = isOpen;
    this.#fill();
  }

  matches(query: RegExp): boolean {
    const { title, text, result = '' } = this.step;
    return query.test(title) || query.test(text) || query.test(result);
  }

  highlight(query: RegExp | undefined): void {
    if (query === this.#query) return;
    this.#query = query;
    this.#label();
    this.#body?.remove();
    this.#body = undefined;
    this.#fill();
  }

  /** During a search, the preview moves to the first match. */
  #label(): void {
    const { title, text, result = '' } = this.step;
    const query = this.#query;
    const source = query && !query.test(text) && query.test(result) ? result : text;
    const from = Math.max(0, (query ? source.search(query) : 0) - 30);
    let preview = (from > 0 ? '…' : '') + source.slice(from, from + PREVIEW);
    if (this.step.kind === 'rules') preview = preview.replaceAll('\n', ' · ');
    if (source === text && result) preview += ` → ${result.slice(0, PREVIEW)}`;
    this.#title.replaceChildren(...marked(title, query));
    this.#preview.replaceChildren(...marked(preview, query));
  }

  #fill(): void {
    if (!this.#details?.open || this.#body) return;
    const { kind, text, result, durationMs } = this.step;
    const took = durationMs ? `, after ${duration(durationMs)}` : '';
    this.#body =
      kind === 'call'
        ? el(
            'div',
            'body pair',
            this.#part('Arguments', text),
            result !== undefined && this.#part(`Result${took}`, result),
          )
        : el('div', 'body prose', ...marked(text, this.#query));
    this.#details.append(this.#body);
  }

  #part(name: string, text: string): HTMLElement {
    const fields = fieldsOf(text)?.flatMap(([key, value]) => [
      el('dt', '', ...marked(key, this.#query)),
      el('dd', '', ...marked(value, this.#query)),
    ]);
    const content = fields ? el('dl', 'code', ...fields) : el('pre', 'code', ...marked(text, this.#query));
    return el('div', '', el('div', 'label', name), content);
  }
}
