// Answers that clients accept, though the model never sees what they say.
import type { CallResult } from '../servers/mcp/results.ts';
import { asText } from '../util/json.ts';

/** A shorter text is usually a caption for the structured content. */
const FEWEST_WORDS = 15;
const COMPARED_LENGTH = 4000;

export type LostAnswer =
  /** It has no content, and these fields instead. */
  | { kind: 'stray-fields'; fields: string[] }
  /** Its structured content lacks what its text says. */
  | { kind: 'text-only' };

export function findLostAnswer({ ok, text, structured, strayFields }: CallResult): LostAnswer | undefined {
  if (!ok) return undefined;
  if (strayFields?.length) return { kind: 'stray-fields', fields: strayFields };
  if (structured === undefined) return undefined;
  const json = asText(structured);
  // A text that puts the same data into sentences is about as long as the data.
  if (json.length * 2 > text.length) return undefined;
  const words = new Set(text.slice(0, COMPARED_LENGTH).match(/\p{L}{3,}/gu));
  const kept = [...words].filter((word) => json.includes(word));
  return words.size >= FEWEST_WORDS && kept.length < words.size / 5 ? { kind: 'text-only' } : undefined;
}
