import { hash } from 'node:crypto';

/** Safe on every system: no separators, no leading dot, nothing that Windows reserves. */
const PLAIN = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z\d_][\w.-]{0,99}$/i;

/** The file names of an eval's cases, without their ending. No two are alike, even where case is ignored. */
export function fileNamesOf(caseNames: readonly string[]): Map<string, string> {
  const spellings = new Map<string, number>();
  for (const name of caseNames) spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? 0) + 1);
  return new Map(
    caseNames.map((name) => {
      const isAlone = spellings.get(name.toLowerCase()) === 1 || name === name.toLowerCase();
      if (PLAIN.test(name) && isAlone) return [name, name];
      // No plain name has a ~, so this cannot be another case's.
      const readable = name
        .toLowerCase()
        .replace(/[^a-z\d]+/g, '-')
        .slice(0, 60)
        .replace(/^-|-$/g, '');
      return [name, `${readable || 'case'}~${hash('sha256', name).slice(0, 10)}`];
    }),
  );
}
