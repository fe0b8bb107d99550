// What a step shows when it is unfolded.
import type { Failure, Step } from '../data.ts';
import { duration, el, marked } from './dom.ts';
import { type Field, fieldsOf } from './fields.ts';

type Query = RegExp | undefined;

export function bodyOf({ kind, text, result, edit, durationMs }: Step, query: Query): HTMLElement {
  if (edit) {
    const before = part('Before the edit', edit.before, query, edit.after);
    return el('div', 'body pair', before, part('After the edit', edit.after, query, edit.before));
  }
  if (kind !== 'call') return el('div', 'body prose', ...marked(text, query));
  const took = durationMs ? `, after ${duration(durationMs)}` : '';
  const answer = result !== undefined && part(`Result${took}`, result, query);
  return el('div', 'body pair', part('Arguments', text, query), answer);
}

/** The fields that differ in `other` are marked as changed. */
function part(label: string, text: string, query: Query, other?: string): HTMLElement {
  const others = new Map(fieldsOf(other ?? ''));
  const field = ([name, value]: Field) => [
    el('dt', '', ...marked(name, query)),
    el('dd', other !== undefined && others.get(name) !== value ? 'changed' : '', ...marked(value, query)),
  ];
  const fields = fieldsOf(text)?.flatMap(field);
  const content = fields ? el('dl', 'code', ...fields) : el('pre', 'code', ...marked(text, query));
  return el('div', '', el('div', 'label', label), content);
}

export function failureCard({ reason, expected, actual, fix }: Failure, query: Query): HTMLElement {
  const facts = Object.entries({ Expected: expected, Actual: actual, Fix: fix }).flatMap(([name, value]) =>
    value ? [el('dt', '', name), el('dd', '', ...marked(value, query))] : [],
  );
  const heading = el('strong', '', '✕ ', ...marked(reason, query));
  return el('div', 'failure', heading, facts.length > 0 && el('dl', '', ...facts));
}
