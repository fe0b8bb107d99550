import { defineRules, error } from '../../core/rules.ts';
import { STATELESS } from '../../servers/revisions.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { findWorse } from '../compare.ts';
import { type CallRecord, hasSucceeded, summarise } from '../record.ts';

export const rules = defineRules('smoke', {
  'smoke.era': error('A server speaks both protocol eras, and a call that works in one of them fails in the other.'),
});

const NEWER = `under revision ${STATELESS}, which Claude Code, Codex and Copilot CLI use`;
const OLDER = 'after a handshake, which Gemini CLI uses';

/** The gate offers no elicitation or sampling, and a host that does would have got its answer. */
const asksClient = ({ result, observed }: CallRecord): boolean =>
  result.status === 'failed' || Boolean(observed.asides?.some(({ rule }) => rule === 'server.unsupported'));

export const check: CallCheck = ({ calls, olderCalls = [] }) => {
  // The older era gets only the first round, so only that round meets the same state in both.
  const newerCalls = calls.filter((call) => olderCalls.some(({ step }) => step === call.step));
  const findFlaws = (working: CallRecord[], failing: CallRecord[], where: string): Flaw[] =>
    findWorse(working, failing)
      .filter(({ call, before }) => hasSucceeded(before) && !asksClient(call))
      // One that overtook another call may only have come too early.
      .filter(({ call }) => call.alone || call.error?.mistake)
      // In the newer era, a crash or a malformed answer has a finding of its own.
      .filter(({ call }) => where === OLDER || call.result.status === 'refused')
      .map(({ call }) => ({
        rule: 'smoke.era',
        call,
        isBroken: true,
        cannotBeRepeated: where === OLDER,
        message: (name) => `${name} works in one protocol era, but fails ${where}: ${summarise(call)}`,
        fix: `make it work in both: only a handshake has a session and lets a server send requests, and only ${STATELESS} has the client in each request's _meta`,
      }));
  return [...findFlaws(olderCalls, newerCalls, NEWER), ...findFlaws(newerCalls, olderCalls, OLDER)];
};
