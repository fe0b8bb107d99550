const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Timers fire at once when given more than this. */
const LONGEST_TIMER = 2 ** 31 - 1;
const LONGEST_TEXT = 100;

/** Milliseconds for "500ms", "30s" or "1h30m"; undefined for anything else. */
export function parseDuration(text: string): number | undefined {
  if (text.length > LONGEST_TEXT || !/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(text)) return undefined;
  let total = 0;
  for (const [, amount, unit] of text.matchAll(/(?<![\d.])([\d.]+)(ms|s|m|h)/g))
    total += Number(amount) * (UNITS[unit ?? ''] ?? 0);
  return Math.min(Math.round(total), LONGEST_TIMER);
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  return ms % 60_000 === 0 ? `${ms / 60_000}m` : `${Math.round(ms / 100) / 10}s`;
}
