// js-yaml reads values several times faster than `yaml` does, so `yaml` is loaded only for a position or a mistake.
import type { Event, Schema } from 'js-yaml';
import { libraries } from '../util/on-demand.ts';

/** Well short of `MAX_DEPTH`, so that the limit is enforced in one place. */
const DEEPEST = 40;

/** Where the two libraries disagree. test/plugin/yaml-values.test.js holds them against each other. */
const DISPUTED = [
  // A tab in the indentation, and a byte order mark after the start.
  /^[ ?:-]*\t|\ufeff/m,
  // The mark that ends a document.
  /^\.\.\./m,
  // Block text that states its indentation, or keeps its last line breaks.
  /[|>]-?[+\d]\S{0,2}[ \t]*(#|$)/m,
  // More text after an item in quotes or brackets, which js-yaml can take for the next key.
  /^ *- +("([^"\\\n]|\\.){0,2000}"|'[^'\n]*'|\[.*\]|\{.*\}) *[^\s,:#\]}]/m,
  // A number too large for JavaScript.
  /[\d.]e\+?\d{3,}(?![\w-])|(?<![\da-f])[\da-f]{200}/i,
];

const schemas: { core?: Schema; failsafe?: Schema } = {};

/**
 * The data of a YAML text, the same as `yaml` gives. Undefined where `yaml` has to read it: it words the mistakes,
 * measures what aliases expand to, and knows more tags. With `failsafe`, every scalar is text.
 */
export function readYamlValues(text: string, kind: 'core' | 'failsafe' = 'core'): { data: unknown } | undefined {
  if (DISPUTED.some((pattern) => pattern.test(text))) return undefined;
  const { constructFromEvents, parseEvents } = libraries.jsYaml();
  schemas[kind] ??= schemaOf(kind);
  try {
    const events = parseEvents(text, { maxDepth: DEEPEST });
    if (events.some(needsYaml)) return undefined;
    const documents = constructFromEvents(events, { source: text, schema: schemas[kind] });
    return documents.length > 1 ? undefined : { data: documents[0] ?? null };
  } catch {
    return undefined;
  }
}

/** A directive, an anchor, an alias or a tag. */
function needsYaml(event: Event): boolean {
  if ('directives' in event) return event.directives.length > 0;
  return ('anchorStart' in event && event.anchorStart >= 0) || ('tagStart' in event && event.tagStart >= 0);
}

/** One of YAML 1.2's schemas. Merges are left to `yaml`, and so are keys that the two would name differently. */
function schemaOf(kind: keyof typeof schemas): Schema {
  const { CORE_SCHEMA, FAILSAFE_SCHEMA, mapTag } = libraries.jsYaml();
  const addPair: typeof mapTag.addPair = (mapping, key, value) =>
    key === null || key === '<<' ? 'left to yaml' : mapTag.addPair(mapping, key, value);
  return (kind === 'core' ? CORE_SCHEMA : FAILSAFE_SCHEMA).withTags({ ...mapTag, addPair });
}
