// Another value for each argument that the code never names, to see whether it is passed on all the same.
import type { Field } from '../../servers/inputs/fields.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import type { Plan } from '../plan.ts';
import { type Change, pickTwins, type Twin } from '../twin.ts';

const MOST_FIELDS = 6;

export const plan: Plan = {
  name: 'other-values',
  rank: 45,
  makesTrials: true,
  run(target, call) {
    const code = target.hints?.code?.join('\n') ?? '';
    const twins = pickTwins(target).filter(({ hasWorked, hasRequests }) => hasWorked && hasRequests);
    return Promise.all(twins.flatMap((twin) => listChanges(twin, code).map((change) => call(twin.vary([change])))));
  },
};

function listChanges(twin: Twin, code: string): Change[] {
  const sent = twin.call.observed.requests?.map(({ url, body }) => `${url} ${body}`).join() ?? '';
  // One that the code does read may count only without another, or only for a larger answer than an invented one.
  const suspects = twin.fields.filter(
    ({ name, path }) => path.length === 1 && !sent.includes(name) && isNeverRead(name, code),
  );
  return suspects.slice(0, MOST_FIELDS).flatMap((field): Change[] => {
    const other = listOthers(field, twin.read(field)).find((value) => twin.fits([[field, value]]));
    return other === undefined ? [] : [[field, other]];
  });
}

/** The code declares it, and at most unpacks it into a variable. */
export function isNeverRead(name: string, code: string): boolean {
  const word = escapeRegExp(name);
  const mentions = Array.from(code.matchAll(new RegExp(`\\b${word}\\b`, 'g')), ({ index }) => ({
    before: code.slice(Math.max(0, index - 40), index),
    after: code.slice(index + name.length, index + name.length + 40),
  }));
  const others = mentions.filter(
    ({ before, after }) => !(/(^|[\n{(,])\s{0,40}['"]?$/.test(before) && /^['"]?\??:/.test(after)),
  );
  const isUnpacked = others.every(({ before, after }) => /[{,]\s*$/.test(before) && /^\s*[,}=]/.test(after));
  return others.length < mentions.length && others.length <= 1 && isUnpacked;
}

function listOthers({ choices }: Field, value: unknown): unknown[] {
  if (choices) return choices.filter((each) => each !== value);
  return typeof value === 'number' ? [value + 1, value - 1] : [`${value}2`];
}
