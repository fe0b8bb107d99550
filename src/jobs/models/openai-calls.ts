// What OpenAI's two APIs have in common: a call's arguments and its result are text.
import { isObject, tryJson } from '../../util/json.ts';
import type { CallResult } from './model.ts';

export function argumentsOf(text: string): unknown {
  const parsed = tryJson(text || '{}');
  return isObject(parsed) ? parsed : text;
}

/** Neither API has a flag for a failed call. */
export const resultText = ({ ok, text }: CallResult): string => (ok ? text : `Error: ${text}`);
