import type { CallCheck } from '../check.ts';
import { hasSucceeded } from '../record.ts';

/** One finding for a server. A line that it prints only when something has gone wrong is seldom seen, and so a warning. */
export const check: CallCheck = ({ server, calls }) => {
  for (const call of calls) {
    const printed = call.observed.asides?.find(({ rule }) => rule === 'server.stdout');
    if (!printed) continue;
    const message = () =>
      `server ${server} ${printed.message}, in a call of ${call.step.subject.name.slice(server.length + 1)}`;
    const severity = call.step.valid && hasSucceeded(call) ? undefined : 'warning';
    return [{ rule: 'server.stdout', call, severity, message, fix: printed.fix }];
  }
  return [];
};
