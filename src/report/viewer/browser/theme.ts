import { button } from './dom.ts';

const KEY = 'plugin-gate-theme';

export function restoreTheme(): void {
  try {
    document.documentElement.style.colorScheme = localStorage.getItem(KEY) ?? '';
  } catch {
    // The browser allows no storage here, so the page follows the system.
  }
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
  try {
    localStorage.setItem(KEY, style.colorScheme);
  } catch {
    // The choice then lasts as long as the page.
  }
}

export const themeButton = (): HTMLElement => button('Theme', switchTheme);
