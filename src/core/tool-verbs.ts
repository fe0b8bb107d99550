// What a function's name says that it does.

const words = (text: string): string[] => text.split(' ');

const VERBS = {
  reads: words('get list read search find fetch describe show count lookup view inspect'),
  // Not `add`, which is as often arithmetic.
  writes: words('create write update set insert put save send edit move rename upload modify append'),
  deletes: words('delete remove drop destroy purge erase clear truncate'),
};

export type Verb = keyof typeof VERBS;

/** `getNote` and `get_note` as get, note. */
export function wordsIn(name: string): string[] {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

const verbOfWord = (word: string): Verb | undefined =>
  (Object.keys(VERBS) as Verb[]).find((verb) => VERBS[verb].includes(word));

/** Whether the name says that it writes or deletes, whatever else it says. */
export function namesChange(name: string): boolean {
  const all = wordsIn(name);
  const joinsTwo = all.includes('and') || all.includes('or');
  const verbs = joinsTwo ? all.map(verbOfWord) : [verbOf(name), verbOfWord(all[0] ?? '')];
  return verbs.some((verb) => verb === 'writes' || verb === 'deletes');
}

/** Undefined where the name does not say, or says two things, as `get_or_create` does. */
export function verbOf(name: string): Verb | undefined {
  const all = wordsIn(name);
  const found = new Set(all.flatMap((word) => verbOfWord(word) ?? []));
  const joinsTwo = all.includes('and') || all.includes('or');
  if (joinsTwo || (found.has('reads') && found.size > 1)) return undefined;
  // The first word may name the product, as in jira_get_issue. A last word is too often a noun: `add_to_list`.
  const [first = '', second = '', ...rest] = all;
  const secondIsVerb = rest.length > 0 || ['get', 'read', 'search', 'delete', 'create'].includes(second);
  return verbOfWord(first) ?? (secondIsVerb ? verbOfWord(second) : undefined);
}
