import { escapeRegExp } from '../../../util/secrets.ts';

/** As it is, as some write it in JSON, and as a parameter of another address. */
const spellingsOf = (origin: string): string[] => [origin, origin.replaceAll('/', '\\/'), encodeURIComponent(origin)];

/** Gives a function that puts one origin, such as https://api.example.com, in place of another. */
export function originSwapper(from: string, to: string): (text: string) => string {
  const before = spellingsOf(from);
  const after = spellingsOf(to);
  // Not the start of a longer name or port.
  const pattern = new RegExp(`(?:${before.map(escapeRegExp).join('|')})(?![\\w-]|[.:]\\w)`, 'g');
  return (text) => text.replace(pattern, (found) => after[before.indexOf(found)] ?? found);
}
