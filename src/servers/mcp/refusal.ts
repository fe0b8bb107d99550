// Faults for answers that a client refuses.
import { Fault } from '../../core/fault.ts';
import { asText, isTooDeep } from '../../util/json.ts';
import { excerpt, listSome } from '../../util/text.ts';
import type { Issue } from './schemas.ts';

/** An answer that no client takes. It is a finding whoever made the call, and whatever the input was. */
export class BadAnswer extends Fault {}

/** One that was meant to report an error, whose message is lost with it. */
export class BadErrorAnswer extends BadAnswer {}

export function malformed(what: string, result?: unknown): Fault {
  const detail = result === undefined || isTooDeep(result) ? undefined : `its answer:\n${excerpt(asText(result), 500)}`;
  return new BadAnswer('server.protocol', what, 'follow the MCP specification, or use an official SDK', detail);
}

/** `what` ends with the thing that is refused, as in "gave a result". */
export function refused(what: string, issues: Issue[], answer: unknown): Fault {
  const reasons = issues.map(({ path, message }) => {
    const reason = message.replace('Invalid input: ', '');
    return excerpt(path.length === 0 ? reason : `${path.join('.')}: ${reason}`, 160);
  });
  return malformed(`${what} that the official client refuses (${listSome(reasons, 3)})`, answer);
}
