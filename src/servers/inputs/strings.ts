import RandExp from 'randexp';
import { withTimeLimit } from '../../system/time-limit.ts';
import { orUndefined } from '../../util/errors.ts';
import type { JsonObject } from '../../util/json.ts';
import { NoValue, rangeOf, textsOf } from './schema.ts';

const day = (variant: number) => new Date(Date.UTC(2024, 0, 1 + variant)).toISOString().slice(0, 10);
const clock = (variant: number) => `${new Date(variant * 1000).toISOString().slice(11, 19)}Z`;
const padded = (start: string, length: number) => start.padEnd(length, 'x');
const url = (variant: number, length: number) => padded(`https://example.invalid/${variant}`, length);
const email = (variant: number) => `test${variant}@example.invalid`;
const host = (variant: number) => `test${variant}.invalid`;

/** Names and addresses are the reserved ones that lead nowhere. */
const FORMATS = new Map<string, (variant: number, length: number) => string>(
  Object.entries({
    date: day,
    time: clock,
    'iso-time': clock,
    'date-time': (variant) => `${day(variant)}T00:00:00Z`,
    'iso-date-time': (variant) => `${day(variant)}T00:00:00Z`,
    duration: (variant) => `PT${variant + 1}S`,
    email,
    'idn-email': email,
    hostname: host,
    'idn-hostname': host,
    ipv4: (variant) => `192.0.2.${(variant % 254) + 1}`,
    ipv6: (variant) => `2001:db8::${(variant + 1).toString(16)}`,
    uri: url,
    url,
    iri: url,
    'uri-reference': url,
    'iri-reference': url,
    'uri-template': url,
    uuid: (variant) => `00000000-0000-4000-8000-${String(variant).padStart(12, '0')}`,
    'json-pointer': (variant, length) => padded(`/${variant}`, length),
    'json-pointer-uri-fragment': (variant, length) => padded(`#/${variant}`, length),
    'relative-json-pointer': (variant, length) => padded(`${variant}/`, length),
    byte: (variant, length) => btoa(padded(String(variant), Math.floor(length / 4) * 3)),
  } satisfies Record<string, (variant: number, length: number) => string>),
);

const TRIES = 60;
const AIMED_TRIES = 10;

/** A valid string as near to `target` characters as it finds. Variants differ where the schema lets them. */
export function makeString(parts: JsonObject[], target: number, variant: number): string {
  const { min, max } = rangeOf(parts, 'Length');
  const length = Math.min(Math.max(target, min), max);
  const format = textsOf(parts, 'format').flatMap((name) => FORMATS.get(name) ?? [])[0];
  const plain =
    format?.(variant, length) ?? padded(`${variant === 0 ? '' : variant.toString(36)}test`, length).slice(0, length);
  const sources = textsOf(parts, 'pattern');
  const patterns = sources.map((source) => new RegExp(source, 'u'));
  const fits = (text: string) => text.length >= min && text.length <= max && patterns.every((each) => each.test(text));
  const search = () => (fits(plain) ? plain : matching(sources, length, variant, fits));
  const text = sources.length > 0 ? withTimeLimit('a pattern', sources.join(), search) : search();
  if (text === undefined) throw new NoValue();
  return text;
}

function matching(sources: string[], length: number, variant: number, fits: (text: string) => boolean) {
  let best: string | undefined;
  const distance = (text: string) => Math.abs(text.length - length);
  for (const generator of sources.flatMap(generatorFor)) {
    let state = variant + 1;
    let reach = length;
    for (let tried = 0; tried < TRIES; tried++) {
      let choices = 0;
      // The first tries take each open repeat as far as `reach`, and close in on the length. The rest are free.
      const isAimed = tried < AIMED_TRIES;
      if (!isAimed && best !== undefined) return best;
      generator.max = isAimed ? reach : Math.min(length, 16);
      generator.randInt = (from, to) => {
        state = (state * 48_271) % 2_147_483_647;
        // Repeats inside repeats multiply, so a try stops growing once it is far too long.
        if (++choices > 4 * length + 100) return from;
        return isAimed && to - from === reach ? to : from + (state % (to - from + 1));
      };
      const text = generator.gen();
      // A pattern without anchors leaves room around its match.
      for (const each of [text, padded(text, length), text.padStart(length, 'x')]) {
        if ((best === undefined || distance(each) < distance(best)) && fits(each)) best = each;
      }
      if (best !== undefined && distance(best) <= length / 10) return best;
      if (text.length > length) reach = Math.floor((reach * length) / text.length);
    }
  }
  return best;
}

/** None for syntax that the library does not know. */
function generatorFor(source: string): RandExp[] {
  return orUndefined(() => [new RandExp(source)]) ?? [];
}
