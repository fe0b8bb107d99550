// Tells an answer that only gives its input back from one that grows by itself.
import { type JsonObject, mapStrings } from '../../util/json.ts';

/** An answer may lay the input out, or give it twice. */
const MOST_COPIES = 3;
/** Beside a list's numbers or labels, which may add a share of the input's size. */
const SLACK = { bytes: 100, share: 0.05 };

export function isEcho(input: JsonObject, answer: string, smallAnswerBytes: number): boolean {
  const inputBytes = JSON.stringify(input).length;
  if (answer.length > smallAnswerBytes + MOST_COPIES * inputBytes) return false;
  const texts = new Set<string>();
  mapStrings(input, (text) => {
    texts.add(text);
    return text;
  });
  const longestFirst = [...texts].filter(Boolean).sort((a, b) => b.length - a.length);
  const rest = longestFirst.reduce((left, text) => left.replaceAll(text, ''), answer).replace(/[\s\p{P}\d]/gu, '');
  return rest.length <= smallAnswerBytes + SLACK.bytes + SLACK.share * inputBytes;
}
