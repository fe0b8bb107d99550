// Which arguments a refusal is about.
import { escapeRegExp } from '../../util/secrets.ts';
import { toWords } from './fields.ts';

/** The Python SDKs put the function's name first, which often has an argument's name in it. */
export const withoutPreamble = (refusal: string): string =>
  refusal.replace(/^Error (executing|calling) tool \S+/, '').slice(0, 1000);

/** How clearly the refusal points at each argument, by its name, its value or both. 0 where it does not. */
export function rateBlame(refusal: string, args: { name: string; value: unknown }[]): number[] {
  const text = withoutPreamble(refusal);
  const words = ` ${toWords(text)} `;
  // What it would take instead may be the value of an argument that is not at fault.
  const [complaint = ''] = text.split(/\b(?:Available|Allowed|Valid|Supported|such as|e\.g\.)/);
  const places = args.map(({ value }) => findQuote(complaint, value));
  const firstPlace = Math.min(...places.filter((place) => place >= 0));
  return args.map(({ name }, index) => {
    const own = toWords(name);
    const isNamed = own.length > 2 ? words.includes(` ${own} `) : namesExactly(text, name);
    const isHinted = own.split(' ').some((word) => word.length > 3 && words.includes(` ${word} `));
    const place = places[index] ?? -1;
    const isQuoted = text.includes(`\`${name}\``);
    return (isNamed ? 2 : Number(isHinted)) + Number(isQuoted) + (place >= 0 ? 2 : 0) + (place === firstPlace ? 2 : 0);
  });
}

/** A short name such as `at` or `to` is also a word, so it counts only where it is written as a name. */
function namesExactly(text: string, name: string): boolean {
  const own = escapeRegExp(name);
  return new RegExp(name === 'id' ? '\\bid\\b' : `['"\`]${own}['"\`]|^${own}\\b`, 'im').test(text);
}

/** Where the text has the value, or -1. */
function findQuote(text: string, value: unknown): number {
  if (typeof value !== 'string' || value === '') return -1;
  const shown = escapeRegExp(value.slice(0, 200).replace(/^.*\$\{\w+\}\//, ''));
  return text.search(new RegExp(`(?<![\\w-])${shown}(?![\\w-])`));
}
