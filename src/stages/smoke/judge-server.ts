// One server's part of the report, from its own session and from the calls that other stages made.
import type { Problem } from '../../core/problem.ts';
import type { SmokeReport } from '../../core/report.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import { Sources } from '../../plugin/sources.ts';
import type { LiveContext } from '../context.ts';
import type { StageResult } from '../result.ts';
import { failedCallsOf } from './failed-calls.ts';
import { problemsOf, sessionProblems } from './findings.ts';
import type { SeenCalls } from './seen.ts';
import { type Session, UNKNOWN_TOOL } from './session.ts';
import type { Subject } from './subjects.ts';
import { type Flaw, isAnswered, judge, type Known, textOf, type Verdict } from './verdict.ts';

export interface Called {
  spec: ServerSpec;
  subjects: Subject[];
  /** Empty where it had none. */
  session: Session;
}

export function judgeServer(context: LiveContext, { spec, subjects, session }: Called, seen: SeenCalls): StageResult {
  const { plugin, pool, earlier } = context;
  const sources = new Sources(plugin);
  const stranger = session.stranger?.attempts[0];
  const known: Known = {
    isInSources: (text) => sources.has(text),
    strangerText: (name) => stranger && textOf(stranger).replaceAll(UNKNOWN_TOOL, () => name),
    isStillListed: ({ kind, definition }) =>
      kind !== 'tool' || (session.stillListed?.includes(definition.name) ?? true),
  };
  const judged = subjects.map((subject) => ({ subject, ...withOtherCalls(subject, seen, known) }));
  const smoke = judged.map(
    ({ subject: { kind, name }, outcome, reason }): SmokeReport => ({ kind, name, outcome, reason }),
  );
  if (plugin.settings.skip.includes('smoke')) return { sections: { smoke } };

  const isSaidByProbe = ({ kind, subject }: Flaw) =>
    kind === 'oversized' &&
    earlier.problems.some(({ rule, message }) => rule === 'probe.oversized' && message.startsWith(`${subject.name} `));
  const flaws = judged.flatMap((each) => each.flaws).filter((flaw) => !isSaidByProbe(flaw));
  const problems = [...problemsOf(flaws, spec, sources), ...sessionProblems(session, subjects, spec, sources)];
  const isSaidHere = (other: Problem) =>
    problems.some(({ rule, message }) => rule === other.rule && message.startsWith(other.message));
  const working = judged.filter(({ outcome }) => outcome !== 'broken');
  return {
    sections: { smoke },
    problems,
    calledInSandbox: session.stranger && !session.down ? [spec.id] : [],
    // These have the input and the line too.
    replaces: [...pool.problems, ...earlier.problems].filter(isSaidHere),
    failedCalls: working.flatMap(({ subject }) => failedCallsOf(subject, known, spec, sources)),
  };
}

/** What an eval's calls broke is its own finding. Here they only show that a function was called, works or says much. */
function withOtherCalls(subject: Subject, seen: SeenCalls, known: Known): Verdict {
  const { probed, asked, largest } = subject.kind === 'tool' ? seen.of(subject.name) : {};
  const own = subject.attempts.length > 0 || !probed ? subject.attempts : [probed];
  const worked = [probed, asked, largest].filter((attempt) => attempt !== undefined).filter(isAnswered);
  const verdict = judge({ ...subject, attempts: [...own, ...worked] }, known);
  if (subject.attempts.length > 0) return verdict;
  // The probe says for itself what it waited for in vain.
  const flaws = verdict.flaws.filter(({ kind }) => kind !== 'timeout');
  const isOnlyAsked = verdict.outcome === 'not-called' && asked;
  const { outcome, reason } = isOnlyAsked ? judge({ ...subject, attempts: [asked] }, known) : verdict;
  // These calls had the user's keys and data, which a refusal may quote.
  const isPrivate = outcome === 'refused' || outcome === 'offline';
  return { outcome, reason: isPrivate ? 'it answered an eval or the probe with an error' : reason, flaws };
}
