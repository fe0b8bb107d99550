/** What JSON.stringify leaves for a terminal or a runner to obey. It only occurs inside strings. */
const OBEYED = /(?<=#)#(?=\[)|[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]/gu;

const escapeUnits = (text: string): string =>
  text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function renderJson(report: object): string {
  return `${JSON.stringify(report, null, 2).replace(OBEYED, escapeUnits)}\n`;
}
