// Puts flaws into words. An error is one finding for each function, and a warning one for each server.

import { Fault } from '../../core/fault.ts';
import type { Place, Problem } from '../../core/problem.ts';
import { MAX_ANSWER_TOKENS, onlyReads } from '../../core/tool.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { Sources } from '../../plugin/sources.ts';
import { count, excerpt, listSome, thousands } from '../../util/text.ts';
import type { Session } from './session.ts';
import { type Attempt, labelOf, ruleOf, type Subject } from './subjects.ts';
import { brief, type Flaw, type FlawKind, isAnswered, lastWordsOf, lostIn, textOf } from './verdict.ts';

const SHOWN_LINES = 12;
const LONGEST_INPUT = 2000;

const nameOf = (subject: Subject): string => excerpt(labelOf(subject), 160);

export function placeOf(subject: Subject, attempt: Attempt, spec: ServerSpec, sources: Sources): Place {
  const inStack = sources.inStack(`${textOf(attempt)}\n${lastWordsOf(attempt)}`);
  return inStack ?? sources.ofName(subject.definition.name) ?? spec.at;
}

/** The input, what the server said, and an eval that shows it again. */
export function evidenceOf(subject: Subject, attempt: Attempt, withEval = true): string {
  const { input, isValid, reply } = attempt;
  const json = JSON.stringify(input);
  const lines = subject.kind === 'resource' ? [] : [`input${isValid ? '' : ' (not valid)'}: ${excerpt(json, 500)}`];
  // An answer that worked may hold the user's data.
  const isShown = !(reply instanceof Fault) && reply.tokens <= MAX_ANSWER_TOKENS && !lostIn(attempt);
  if (isShown) lines.push(`its answer: ${excerpt(reply.text.trim(), 500)}`);
  const refusedAnswer = reply instanceof Fault && /^its answer:\n.*/.exec(reply.detail ?? '')?.[0];
  if (refusedAnswer) lines.push(refusedAnswer);
  const log = ruleOf(attempt) === 'server.crash' ? lastWordsOf(attempt) : attempt.log;
  const stderr = log.split('\n');
  if (stderr.some(Boolean)) lines.push('its stderr:', ...mostTelling(stderr).map((line) => excerpt(line, 200)));
  if (withEval && subject.kind === 'tool' && json.length <= LONGEST_INPUT) {
    const file = `evals/${subject.definition.name.replace(/[^\w-]+/g, '-').slice(0, 60)}.yaml`;
    const caution = onlyReads(subject.definition.annotations)
      ? ''
      : ' (an eval has your keys, and this function may write)';
    const status = isValid ? 'completed' : 'failed';
    lines.push(
      `to see it again${caution}, save this as ${file}:`,
      `tool: ${/^[\w.-]+$/.test(subject.name) ? subject.name : JSON.stringify(subject.name)}`,
      `cases: [{ name: smoke, input: ${json}, expect: { status: ${status} } }]`,
    );
  }
  return lines.join('\n');
}

/** The end of a log, without what says nothing of the cause. */
function mostTelling(lines: string[]): string[] {
  const own = lines.filter((line) => !/^Node\.js v|^the end of its stderr:$/.test(line));
  return own.slice(-SHOWN_LINES);
}

type Words = Pick<Problem, 'rule' | 'message' | 'fix' | 'severity'>;

function errorWords({ kind, subject, attempt }: Flaw, id: string): Words | undefined {
  const label = nameOf(subject);
  const { reply, isValid } = attempt;
  switch (kind) {
    case 'crash':
      return {
        rule: 'smoke.crash',
        message: `${isValid ? 'a call' : 'an invalid call'} of ${label} ends the server, which ${textOf(attempt)}`,
        fix: `${isValid ? 'catch the error' : 'check the arguments'}, and answer with isError: true`,
      };
    case 'bad-answer':
      return {
        rule: 'server.protocol',
        message: `server ${id} ${textOf(attempt)}, in a call of ${subject.definition.name}`,
        fix: (reply as Fault).fix,
      };
    case 'unknown':
      return {
        rule: 'smoke.unknown',
        message: `${label} is listed, but a call of it gets "${brief(textOf(attempt))}"`,
        fix: 'add a handler with exactly that name, or remove it from the list',
      };
    case 'throws':
      return {
        rule: 'smoke.throws',
        message: `every valid call of ${label} ends in a programming error: ${brief(textOf(attempt))}`,
        fix: 'fix the error in its code; it happens with every input',
      };
    default:
      return undefined;
  }
}

function warningWords(kind: FlawKind, names: string, { attempt }: Flaw): Words | undefined {
  const { reply } = attempt;
  switch (kind) {
    case 'crash-offline':
      return {
        rule: 'smoke.crash',
        severity: 'warning',
        message: `a call of ${names} ends the server when the network or a program is missing`,
        fix: 'catch the error, and answer with isError: true',
      };
    case 'bad-answer-to-invalid':
      return {
        rule: 'server.protocol',
        severity: 'warning',
        message: `an invalid call of ${names} gets an answer that clients refuse`,
        fix: 'check the arguments, and answer with isError: true',
      };
    case 'suspect':
      return {
        rule: 'smoke.suspect',
        message: `no valid call of ${names} was answered, and the error looks like a mistake in the code: ${brief(textOf(attempt))}`,
        fix: 'fix the code; if the input refers to something that does not exist, answer with a clear error',
      };
    case 'timeout':
      return {
        rule: 'smoke.timeout',
        message: `${names} ${textOf(attempt)}`,
        fix: 'make it answer sooner, and set a timeout on its calls to other services',
      };
    case 'oversized': {
      const size = reply instanceof Fault ? 'more than 16 MiB' : `about ${count(reply.tokens, 'token')}`;
      return {
        rule: 'smoke.oversized',
        message: `${names} gave an answer of ${size}; Claude Code takes at most ${thousands(MAX_ANSWER_TOKENS)} tokens`,
        fix: 'shorten the answer or split it into pages, and say in it how to get the rest',
      };
    }
    case 'stray-fields': {
      const lost = lostIn(attempt);
      const fields = excerpt(listSome(lost?.kind === kind ? lost.fields : [], 3), 120);
      return {
        rule: 'smoke.lost',
        message: `the answer of ${names} has ${fields} instead of content, so the model gets an empty answer`,
        fix: 'answer with { content: [{ type: "text", text: … }] }',
      };
    }
    case 'text-only':
      return {
        rule: 'smoke.lost',
        message: `the text of ${names} is missing from its structuredContent, and some hosts show the model only that`,
        fix: 'put the whole answer in structuredContent too, or leave structuredContent out',
      };
    default:
      return undefined;
  }
}

export function problemsOf(flaws: Flaw[], spec: ServerSpec, sources: Sources): Problem[] {
  const placed = (words: Words, { subject, attempt }: Flaw): Problem => ({
    ...words,
    at: placeOf(subject, attempt, spec, sources),
    // An eval of a lost answer would pass.
    detail: evidenceOf(subject, attempt, words.rule !== 'smoke.lost'),
  });
  return flaws.flatMap((flaw) => {
    const error = errorWords(flaw, spec.id);
    if (error) return placed(error, flaw);
    const alike = flaws.filter(({ kind }) => kind === flaw.kind);
    const names = listSome(
      alike.map(({ subject }) => nameOf(subject)),
      5,
    );
    const warning = alike[0] === flaw ? warningWords(flaw.kind, names, flaw) : undefined;
    return warning ? placed(warning, flaw) : [];
  });
}

/** What was wrong with the session, and with no one function. */
export function sessionProblems(session: Session, subjects: Subject[], spec: ServerSpec, sources: Sources): Problem[] {
  const { id, at } = spec;
  const problems: Problem[] = [];
  const death = session.stranger?.attempts.find((attempt) => ruleOf(attempt) === 'server.crash');
  if (session.stranger && death) {
    problems.push({
      rule: 'smoke.crash',
      at: sources.inStack(lastWordsOf(death)) ?? at,
      message: `a call of an unknown tool ends server ${id}, which ${textOf(death)}`,
      fix: 'answer an unknown name with the error -32602; models do get names wrong',
      detail: ['its stderr:', ...mostTelling(lastWordsOf(death).split('\n'))].join('\n'),
    });
  }
  if (session.unexplained) {
    const { attempt, after } = session.unexplained;
    problems.push({
      rule: 'smoke.crash',
      severity: 'warning',
      at: sources.inStack(lastWordsOf(attempt)) ?? at,
      message: `server ${id} ${textOf(attempt)} after calls of ${listSome([...new Set(after.map(nameOf))])}, but none of them does that by itself`,
      fix: 'look for an uncaught error, or for state that one call leaves behind for the next',
      detail: attempt.reply instanceof Fault ? attempt.reply.detail : undefined,
    });
  }
  for (const capability of session.undeclared ?? []) {
    problems.push({
      rule: 'server.capability',
      at,
      message: `server ${id} has ${capability} but does not declare the ${capability} capability, so clients never ask for them`,
      fix: `put "${capability}": {} in its capabilities`,
    });
  }
  return [...problems, ...printedInCall(subjects, spec, sources)];
}

/** A line that it prints only when something has gone wrong is seldom seen, and so a warning. */
function printedInCall(subjects: Subject[], spec: ServerSpec, sources: Sources): Problem[] {
  for (const subject of subjects) {
    const attempt = subject.attempts.find(({ aside }) => aside?.rule === 'server.stdout');
    if (!attempt?.aside) continue;
    const message = `server ${spec.id} ${attempt.aside.message}, in a call of ${subject.definition.name}`;
    const problem = attempt.aside.at(placeOf(subject, attempt, spec, sources), message);
    const isUsual = attempt.isValid && isAnswered(attempt);
    return [{ ...problem, severity: isUsual ? undefined : 'warning', detail: evidenceOf(subject, attempt) }];
  }
  return [];
}
