import { isObject } from '../util/json.ts';
import { hasSecrets, redact } from '../util/secrets.ts';

/** These hold one of a few words of ours, which programs compare. A secret that happens to be "failed" must not hide them. */
const FIXED_WORDS = new Set(['status', 'stage', 'code', 'kind', 'branch', 'outcome']);

/** Hides passed-through values wherever a plugin's text stands in a report. */
export function redactSections<Sections>(sections: Sections): Sections {
  return hasSecrets() ? (redactValue(sections) as Sections) : sections;
}

function redactValue(value: unknown): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return value.map(redactValue);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, FIXED_WORDS.has(key) ? item : redactValue(item)]),
  );
}
