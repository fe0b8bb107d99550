// The kinds of value that an option can take: how each is read, and what an error says it must be.
import { parseDuration } from '../util/duration.ts';
import { LOADABLE_HOSTS, parseHost } from './hosts.ts';

export const text = (value: string) => ({ value, expects: 'some text', parse: (given: string) => given || undefined });

export const oneOf = <const Word extends string>(value: string, words: readonly Word[]) => ({
  value,
  expects: `one of ${words.join(', ')}`,
  parse: (given: string) => words.find((word) => word === given),
});

export const number = (value: string, expects: string, fits: (n: number) => boolean) => ({
  value,
  expects,
  parse: (given: string) => (/^\d+(\.\d+)?$/.test(given) && fits(Number(given)) ? Number(given) : undefined),
});

export const positiveInteger = number('n', 'a whole number of at least 1', (n) => Number.isInteger(n) && n >= 1);

export const duration = {
  value: 'duration',
  expects: 'a duration such as 30s or 2m',
  parse: (given: string) => parseDuration(given) || undefined,
};

/** Words, with commas or spaces between them. `check` gives those to keep, or undefined to refuse them. */
const wordList = <Word>(value: string, expects: string, check: (words: string[]) => Word[] | undefined) => ({
  value,
  repeats: true,
  expects,
  parse: (given: string) => check(given.split(/[\s,]+/).filter(Boolean)),
});

export const variableNames = {
  ...wordList('name', 'names of variables, without their values', (names) =>
    names.every((name) => /^[A-Za-z_]\w*$/.test(name)) ? names : undefined,
  ),
  mayHoldSecret: true as const,
};

const SWITCH_WORDS: Record<string, boolean> = { true: true, false: false };
export const onOrOff = { expects: 'true or false', parse: (given: string) => SWITCH_WORDS[given.toLowerCase()] };

export const address = {
  value: 'url',
  expects: 'an http:// or https:// address',
  parse: (given: string) => (/^https?:\/\//.test(given) && URL.canParse(given) ? given : undefined),
};

export const folders = {
  value: 'dir',
  repeats: true,
  expects: 'a folder',
  parse: (given: string) => (given ? [given] : undefined),
};

export const evalNames = { ...folders, value: 'name', expects: 'the name of an eval' };

export const versions = wordList('version', 'latest, or versions such as 0.10.0', (words) =>
  words.length > 0 && words.every((word) => /^(latest|\d[\w.!+-]*)$/.test(word)) ? words : undefined,
);

const SKIPPABLE = ['smoke', 'hooks', 'package', 'base', 'trials'] as const;
export type Skippable = (typeof SKIPPABLE)[number];

export const stageNames = wordList('stage', `one or more of ${SKIPPABLE.join(', ')}`, (words) => {
  const known = SKIPPABLE.filter((name) => words.includes(name));
  return known.length > 0 && known.length === new Set(words).size ? known : undefined;
});

export const hostNames = wordList(
  'host',
  `one or more of ${LOADABLE_HOSTS.join(', ')}, each with @VERSION if you want one`,
  (words) => (words.length > 0 && words.every((word) => parseHost(word)) ? words : undefined),
);

export const shard = {
  value: 'i/n',
  expects: 'a part and the number of parts, such as 2/4',
  parse(given: string) {
    const [index = 0, total = 0] = /^\d{1,4}\/\d{1,4}$/.test(given) ? given.split('/').map(Number) : [];
    return index >= 1 && index <= total ? { index, total } : undefined;
  },
};
