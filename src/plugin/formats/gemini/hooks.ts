import { readDoc } from '../../../source/read.ts';
import { isFile } from '../../../util/files.ts';
import { kindOf } from '../../hooks/events.ts';
import { type Hook, hooksIn } from '../../hooks/hook.ts';
import { sharersOf, standardHooksFile } from '../../hooks/standard-file.ts';
import { unknownEvents } from '../../hooks/unknown-event.ts';
import type { ReadContext } from '../../plugin.ts';
import { hasShape } from './shape.ts';

/** No program starts in less. Other hosts count a timeout in seconds. */
const SHORTEST_TIMEOUT_MS = 100;

export function readHooks({ dir, problems }: ReadContext): Hook[] {
  const file = standardHooksFile(dir);
  const root = isFile(file) ? readDoc(file, problems) : undefined;
  if (!root) return [];
  const events = root.at('hooks');
  const sharers = sharersOf('gemini', file, dir);
  // The reader of another host that loads the file says what is wrong with it.
  if (sharers.length === 0) {
    hasShape(root, 'hooks', problems);
    problems.push(...unknownEvents('gemini', events, []));
  }
  const hooks = hooksIn('gemini', events).filter(({ event }) => kindOf('gemini', event));
  for (const timeout of hooks.map(({ node }) => node.at('timeout'))) {
    if (typeof timeout.value !== 'number' || timeout.value >= SHORTEST_TIMEOUT_MS) continue;
    problems.push({
      rule: 'gemini.timeout',
      at: timeout.valuePlace,
      message: `Gemini CLI ends the hook after ${timeout.value} milliseconds`,
      fix:
        sharers.length > 0 ? 'remove it, since other hosts read it as seconds' : `change it to ${timeout.value * 1000}`,
    });
  }
  return hooks;
}
