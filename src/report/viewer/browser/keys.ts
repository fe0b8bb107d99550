import { el } from './dom.ts';

type Keys = Record<string, () => void>;

export const keyHelp = (hints: string[]): HTMLElement => el('footer', '', ...hints.map((hint) => el('span', '', hint)));

/** `inSearch` apply while the search box has the focus, and `elsewhere` when no field has. */
export function listenForKeys(search: HTMLInputElement, inSearch: Keys, elsewhere: Keys): void {
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // In a list of choices, a letter picks one.
    if (event.target instanceof HTMLSelectElement && event.key !== 'Escape') return;
    const act = (event.target === search ? inSearch : elsewhere)[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
