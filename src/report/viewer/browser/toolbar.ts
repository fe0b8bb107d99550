import { el } from './dom.ts';

const GAP = 8;

/** It stays at the top of the window. In a narrow one only `search` does, since the rest would fill it. */
export function toolbar(search: HTMLElement[], rest: HTMLElement[]): HTMLElement {
  const find = el('div', 'find', ...search);
  const nav = el('nav', '', find, el('div', 'tools', ...rest));
  // The browser then scrolls a focused row to below the toolbar, however many lines that has.
  const observer = new ResizeObserver(() => {
    document.documentElement.style.setProperty('--covered', `${coveredHeight()}px`);
  });
  observer.observe(nav);
  observer.observe(find);
  return nav;
}

/** How much of the window's top the toolbar takes. */
export function coveredHeight(): number {
  const heights = [...document.querySelectorAll<HTMLElement>('nav, .find')].map(({ offsetHeight }) => offsetHeight);
  return Math.max(0, ...heights) + GAP;
}
