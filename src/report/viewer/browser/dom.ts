type Child = Node | string | false | undefined;

/** Strings become text nodes: nothing on this page is ever parsed as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className = '', ...children: Child[]) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const element = el('button', '', label);
  element.addEventListener('click', onClick);
  return element;
}

export function link(className: string, href: string, ...children: Child[]): HTMLAnchorElement {
  const element = el('a', className, ...children);
  element.href = href;
  return element;
}

export function searchBox(onInput: () => void): HTMLInputElement {
  const input = Object.assign(el('input'), { type: 'search', placeholder: 'Search  ( / )', ariaLabel: 'Search' });
  // After Back, a browser would put the old text back without searching for it.
  input.autocomplete = 'off';
  input.addEventListener('input', onInput);
  return input;
}

/** Any white space matches any other, since a command of several lines is pasted into the box as one. */
export function queryOf(typed: string): RegExp | undefined {
  const words = typed.trim().replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return words ? new RegExp(`(${words.replace(/\s+/g, '\\s+')})`, 'i') : undefined;
}

const NUMBERS = new Intl.NumberFormat('en');
export const number = (value: number): string => NUMBERS.format(value);
export const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60
    ? `${minutes} min ${Math.floor(ms / 1000) % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `text` with its first matches of `query` marked. */
export function marked(text: string, query: RegExp | undefined): (Node | string)[] {
  if (!query) return [text];
  const parts = text.split(query);
  const first = parts.slice(0, 400).map((part, index) => (index % 2 ? el('mark', '', part) : part));
  return [...first, parts.slice(400).join('')];
}
