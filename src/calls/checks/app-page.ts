import { findAppPage } from '../../core/apps.ts';
import { excerpt, listSome } from '../../util/text.ts';
import { type CallCheck, type Flaw, findCalls } from '../check.ts';
import { type CallRecord, hasSucceeded, isExcused, summarise } from '../record.ts';

const SAYS_UNKNOWN = /\b(resource|method)\b.{0,300}\bnot found|(unknown|no such) resource/i;

const saysUnknown = (call: CallRecord): boolean =>
  call.result.status === 'refused' && SAYS_UNKNOWN.test(call.result.text) && !isExcused(call);

/** A function of MCP Apps names a page that its server does not have. */
export const check: CallCheck = (log) =>
  findCalls(log, (call, { kind }) => kind === 'resource' && saysUnknown(call)).flatMap((call): Flaw[] => {
    const { name } = call.step.subject;
    const page = name.slice(log.server.length + 1);
    const users = log.subjects.filter(({ definition }) => findAppPage(definition) === page).map((each) => each.name);
    const wasRead = log.calls.some((other) => other.step.subject.name === name && hasSucceeded(other));
    if (users.length === 0 || wasRead) return [];
    const message = () =>
      `${excerpt(page, 160)} is the page of ${listSome(users, 5)}, but reading it gets "${summarise(call)}"`;
    const fix = 'register a resource with exactly that address, or correct _meta.ui.resourceUri';
    return [{ rule: 'smoke.unknown', call, isBroken: true, message, fix }];
  });
