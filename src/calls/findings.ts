// Gives the flaws of every check their place, their grouping and their evidence.
import type { Place, Problem } from '../core/problem.ts';
import type { Rules } from '../core/rules.ts';
import type { Sources } from '../plugin/sources.ts';
import { parseError } from '../servers/errors/parse.ts';
import { TROUBLES } from '../servers/exchange.ts';
import { excerpt, listSome } from '../util/text.ts';
import type { Flaw } from './check.ts';
import { type CallLog, type CallRecord, labelOf } from './record.ts';
import { type CallLineWriter, describeCall, writeFlowReproduction } from './reproduce.ts';

/** An error is one finding for each function. Warnings of one kind are one for the server, as are the errors of its completions and trials. */
export function groupFlaws(flaws: Flaw[], rules: Rules): [Flaw, ...Flaw[]][] {
  const groups = new Map<unknown, [Flaw, ...Flaw[]]>();
  for (const flaw of flaws) {
    const isWarning = (flaw.severity ?? rules[flaw.rule]?.severity) === 'warning';
    const step = flaw.call?.step;
    const key = isWarning || step?.trial || step?.subject.kind === 'completion' ? `${flaw.rule} ${flaw.fix}` : flaw;
    groups.set(key, [...(groups.get(key) ?? []), flaw] as [Flaw, ...Flaw[]]);
  }
  return [...groups.values()];
}

/** What a finding takes from the run. */
export interface Surroundings {
  sources: Sources;
  /** Where the server is declared, for a flaw that has no better place. */
  declared: Place;
  writeCallLine: CallLineWriter;
}

export function toProblem(
  group: [Flaw, ...Flaw[]],
  log: CallLog,
  { sources, declared, writeCallLine }: Surroundings,
): Problem {
  const [{ rule, severity, fix, call, message, cannotBeRepeated }] = group;
  const labels = group.flatMap((flaw) => (flaw.call ? excerpt(labelOf(flaw.call.step.subject), 160) : []));
  const names = listSome([...new Set(labels)], 5);
  const problem = { rule, severity, at: declared, message: message(names), fix };
  if (!call) return problem;
  const again = cannotBeRepeated ? '' : writeReproduction(call, log, writeCallLine);
  const detail = [describeCall(call), describeRequests(call), again].filter(Boolean).join('\n');
  return { ...problem, at: locate(call, log, sources) ?? declared, subject: names, detail };
}

function writeReproduction(call: CallRecord, log: CallLog, writeCallLine: CallLineWriter): string {
  const { step, needs = [], isAfterAnswer, isUnexplained } = call;
  // An eval is over with its last answer, and can neither ask for a completion nor make the API fail.
  if (needs.length > 0)
    return isAfterAnswer || step.api || step.subject.kind === 'completion' ? '' : writeFlowReproduction(log, call);
  const line = isUnexplained ? undefined : writeCallLine(step, log.subjects);
  return line ? `to see it again: ${line}` : '';
}

function describeRequests({ step, observed }: CallRecord): string {
  if (step.api === 'down') return 'its API dropped the connection';
  if (step.api) return `its API ${TROUBLES[step.api]}`;
  const invented = observed.requests?.filter(({ isInvented }) => isInvented) ?? [];
  const lines = new Set(invented.map(({ method, url }) => excerpt(`${method} ${url.split('?', 1)[0]}`, 160)));
  return lines.size > 0 ? `it got an invented answer to ${listSome([...lines], 3)}` : '';
}

function locate(
  { error, observed, alone, step, isUnexplained }: CallRecord,
  log: CallLog,
  sources: Sources,
): Place | undefined {
  // A stack on stderr may be that of another call that was under way.
  const inStack =
    (error && sources.locate(error)) ?? (alone ? sources.locate(parseError(observed.stderr ?? '')) : undefined);
  const name = step.subject.name.slice(log.server.length + 1);
  // A completion is named after its prompt or template, with the argument in brackets.
  const written = step.subject.kind === 'completion' ? name.replace(/\([^(]*$/, '') : name;
  return inStack ?? (isUnexplained ? undefined : sources.ofName(written));
}
