// The values that a text offers for an argument: a description, a README, or a refusal that says what would do.
import { escapeRegExp } from '../../util/secrets.ts';

const MOST = 3;
const QUOTED = /(?<![\w])(?:'([^'\n]{1,200})'|"([^"\n]{1,200})"|`([^`\n]{1,200})`)(?![\w])/g;
const QUOTED_LIST = /^[[(]?(?:(['"`]).{1,200}?\1(?:,? or |, ?| ?\| ?)?){1,5}/;
const OFFERS =
  /\b(?:e\.g\.?|examples?|such as|one of|must be(?: either)?|defaults?(?: to| is)?|formats?|(?:available|allowed|supported|valid)(?: \w+){0,2}(?: are|:))[:,]?\s+(.{1,400})/gi;
/** A value with no quotes is told from prose by what follows it. */
const BARE = /^[[(]?([^\s,;|()[\]'"`]{1,100}?)(?:[,|]\s*|,? or |[.)\]]?$|[.)\]]\s)/;
const BLANK = /^(none|null|all|empty)$|^<.*>$|^\{\w+\}$|\.\.\.|…|YYYY|HH:|\bpath\/to\b|^your[-_ ]/i;

const listQuoted = (text: string): string[] =>
  Array.from(text.matchAll(QUOTED), ([, single, double, code]) => single ?? double ?? code ?? '');

const keepUsable = (values: string[]): string[] =>
  [...new Set(values)].filter((value) => !BLANK.test(value)).slice(0, MOST);

/** What follows words such as "e.g." and "must be". */
export function findOffered(text: string): string[] {
  const values = [...text.matchAll(OFFERS)].flatMap(([offer, rest = '']) => {
    const bare = BARE.exec(rest);
    if (!bare) return listQuoted(QUOTED_LIST.exec(rest)?.[0] ?? '');
    const second = /[,|]\s*$| or $/.test(bare[0]) ? BARE.exec(rest.slice(bare[0].length)) : undefined;
    // "Must be empty." is prose, and "Must be Text or Blob." is not.
    if (!second && /^must/i.test(offer)) return [];
    return [bare[1], second?.[1]].filter((value) => value !== undefined);
  });
  return keepUsable(values);
}

/** Anything in quotes, which in a description is often a value. Backticks are more often around another argument's name. */
export const findQuoted = (text: string): string[] => keepUsable(listQuoted(text.replaceAll('`', '')));

/** What a text gives the argument in an example, as in `"city": "Paris"` or `city="Paris"`, or says of it in a list. */
export function findAssigned(text: string, name: string): string[] {
  const own = `(?<![\\w-])${escapeRegExp(name)}`;
  const assignments = text.matchAll(new RegExp(`${own}["']? ?[:=] ?\\[?(["'])(.{1,200}?)\\1`, 'g'));
  return keepUsable(Array.from(assignments, ([, , value = '']) => value));
}

/** The line about one argument in a function's description, where Python's docstrings have it. */
export function findLineAbout(text: string, name: string): string {
  const line = new RegExp(`^[ \\t*\`-]{0,20}${escapeRegExp(name)}[*\`]{0,2}(?: \\(.{0,60}?\\))?(?::| -) (.*)`, 'm');
  return line.exec(text)?.[1] ?? '';
}
