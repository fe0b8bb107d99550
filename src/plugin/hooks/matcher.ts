// Whether a hook's matcher fits an event, by its host's own rules.
import { TookTooLong, withTimeLimit } from '../../system/time-limit.ts';
import { isCamelCase, isToolEvent, kindOf } from './events.ts';
import type { Hook } from './hook.ts';
import { namesOf } from './tools.ts';

/** `names` are compared whole. A `pattern` may match anywhere. `invalid` says why the host drops it. */
export type Matcher = { all: true } | { names: string[] } | { pattern: RegExp } | { invalid: string };

export function matcherOf({ host, event, matcher }: Hook): Matcher {
  const text = matcher.text ?? '';
  if (text === '' || !kindOf(host, event)?.field) return { all: true };
  if (text === '*' && !(host === 'copilot' && isCamelCase(event))) return { all: true };
  if (host === 'gemini' && !isToolEvent(host, event)) return { names: [text.trim()] };
  if (host === 'claude' && /^[\w\s,|-]+$/.test(text)) return { names: text.split(/[|,]/).map((name) => name.trim()) };
  if (host === 'codex' && /^[\w|]+$/.test(text)) return { names: text.split('|') };
  if (host === 'codex' && /\(\?<?[=!]/.test(text)) return { invalid: 'Codex has no look-ahead or look-behind' };
  // Codex's expressions are Rust's, which take their flags in front.
  const [, flags = '', source = text] = (host === 'codex' && /^\(\?([ims]+)\)(.*)$/s.exec(text)) || [];
  try {
    return { pattern: new RegExp(host === 'copilot' ? `^(?:${source})$` : source, flags) };
  } catch {
    return { invalid: 'it is not a regular expression' };
  }
}

export function fits(hook: Hook, value: string): boolean {
  const matcher = matcherOf(hook);
  const values = isToolEvent(hook.host, hook.event) ? namesOf(hook.host, value) : [value];
  if ('names' in matcher) return values.some((each) => matcher.names.includes(each));
  if (!('pattern' in matcher)) return 'all' in matcher;
  const { pattern } = matcher;
  try {
    return withTimeLimit(`the matcher ${pattern}`, String(pattern), () => values.some((each) => pattern.test(each)));
  } catch (error) {
    if (error instanceof TookTooLong) return false;
    throw error;
  }
}
