// The one shape of a call, whoever made it. All of it is plain JSON, so that it can be cached and played on other code.

import type { Problem } from '../core/problem.ts';
import type { SmokeReport } from '../core/report.ts';
import type { ToolDefinition, ToolResult } from '../core/tool.ts';
import { namesNetworkFailure } from '../servers/errors/lacks.ts';
import type { Mistake } from '../servers/errors/mistakes.ts';
import type { ParsedError } from '../servers/errors/parse.ts';
import type { ApiTrouble, NetworkUse } from '../servers/exchange.ts';
import type { Samples } from '../servers/inputs/inputs.ts';
import type { Hints } from '../servers/inputs/question.ts';
import type { Environment } from '../system/environment.ts';
import type { JsonObject } from '../util/json.ts';
import { excerpt } from '../util/text.ts';
import type { LostAnswer } from './lost-answer.ts';
import type { FoundIds } from './references.ts';

/** A function, a prompt or a resource. */
export interface Subject extends Pick<SmokeReport, 'kind' | 'name'> {
  definition: ToolDefinition;
  /** The inputs that the plugin's evals, flows and cassettes give it. */
  given: JsonObject[];
  /** Made from its schema and from `given`. */
  inputs?: Samples;
  /** Why it gets no call, where that is known. */
  whyNot?: string;
}

export interface Step {
  /** Its name is SERVER.NAME. */
  subject: Pick<Subject, 'kind' | 'name'>;
  /** An id from an earlier answer is a `Reference`, and a path starts with `${HOME}` or `${PLUGIN_ROOT}`. */
  input: JsonObject;
  /** Whether the input fits the subject's schema, and is no guess that a later call showed to be wrong. */
  valid: boolean;
  /** Placeholders for variables that the server asked for in an earlier call. */
  keys?: Environment;
  /** How the stand-in API fails meanwhile. */
  api?: ApiTrouble;
  /** For the probe, which compares the sizes of the answers. */
  size?: 'small' | 'large' | 'again';
  trial?: Trial;
}

/** What makes a step a harder form of a plain call, its twin. */
export interface Trial {
  /** The id of the twin's record. */
  twin: number;
  /** The arguments that differ from the twin's, by paths such as `filter.name`. */
  varied: JsonObject;
  /** Those have the defaults that their schema states. */
  hasDefaults?: boolean;
  /** Sent without waiting for the call before it, or cancelled at once. */
  delivery?: 'together' | 'cancelled';
  /** Its input leads to the folder of marks, so what changes there is observed. */
  aimsAtMarks?: boolean;
}

/** The server answered in good order. With `refused`, the answer is an error. */
export interface Answer {
  status: 'answered' | 'refused';
  /** Its start. */
  text: string;
  /** There was more than `text`. */
  isCut?: boolean;
  tokens: number;
  /** It reads as an error, but came as an ordinary answer. */
  isUnmarked?: boolean;
  lost?: LostAnswer;
  /** Only for a step with a `size`. */
  whole?: ToolResult;
}

/** No usable answer came. `text` is the gate's own message. */
export interface Breakage extends Pick<Problem, 'rule' | 'fix' | 'detail'> {
  status: 'crashed' | 'timed-out' | 'malformed' | 'oversized' | 'failed';
  text: string;
  /** For `malformed`: the answer was meant to report an error. */
  isErrorReport?: boolean;
}

export interface Observed extends NetworkUse {
  /** A program or a file that the error names, and that is really not there. */
  lacks?: string;
  stderr?: string;
  /** It wrote or removed a file that only its input could have led it to. */
  changedMarks?: boolean;
  /** What went wrong and was survived, such as a line on stdout. */
  asides?: Omit<Problem, 'at'>[];
}

export interface CallRecord {
  /** Counts the calls in the order in which they went out. */
  id: number;
  step: Step;
  /** The name of the plan that made it, or `evals`. */
  plan: string;
  ms: number;
  /** With the ids, this gives every earlier call that this one may depend on. */
  process: number;
  /** If not, what was observed may be another call's doing. */
  alone: boolean;
  result: Answer | Breakage;
  /** Of a refusal, or of the last words of a crash. */
  error?: ParsedError & { mistake?: Mistake };
  observed: Observed;
  /** Those in its answer, for later steps to refer to. */
  ids?: FoundIds;
  /** Placeholders for the variables that its refusal asks for. */
  wantedKeys?: Environment;
  /** For a failure that was played again: the earlier steps without which it does not happen. */
  needs?: Step[];
  /** The server died during this call, but no one call of a new process does that. */
  isUnexplained?: boolean;
  /** The server died only after it had answered, by when an eval is over. */
  isAfterAnswer?: boolean;
  /** That answer reported a failed connection, so the server is meant to survive one. */
  hadHandledFailure?: boolean;
}

/** The calls of one server, with what else a check has to know of it. */
export interface CallLog {
  server: string;
  subjects: Subject[];
  calls: CallRecord[];
  /** The calls whose steps have a `trial`. They are judged only against their twins, and change no outcome. */
  trials?: CallRecord[];
  hints?: Hints;
  /** For a server of both eras: the first call of each subject once more, after a handshake. */
  olderCalls?: CallRecord[];
  /** The tools that it stopped listing in the course of the calls. */
  unlisted?: string[];
  /** The capabilities that it has and does not declare. */
  undeclared?: string[];
  /** Some of its settings were made up. */
  hasPlaceholders?: boolean;
}

/** A prompt may have a function's name. */
export const labelOf = ({ kind, name }: Step['subject']): string => (kind === 'tool' ? name : `${kind} ${name}`);

export const isAnswer = (result: Answer | Breakage): result is Answer => 'tokens' in result;

export const triedNetwork = ({ observed }: CallRecord): boolean =>
  Boolean(observed.failedConnections || observed.isUnrecorded);

export function namesNetwork({ result, error, observed }: CallRecord): boolean {
  const words = result.status === 'timed-out' ? observed.stderr : error?.message;
  return !error?.mistake && namesNetworkFailure(words ?? '');
}

/** What it came to may be only the doing of an answer that the gate made up. */
export const restsOnInvention = (call: CallRecord): boolean =>
  Boolean(
    call.observed.isUnrecorded || (call.observed.isOnInvented && !call.step.api && call.error?.mistake !== 'bug'),
  );

/** It was seen to try the network. Where calls overlapped, its own words have to agree. */
export const isCutOff = (call: CallRecord): boolean => triedNetwork(call) && (call.alone || namesNetwork(call));

/** Whether an invented answer, or something that the sandbox was seen to lack, explains a failure. Neither explains an undefined name. */
export function isExcused(call: CallRecord): boolean {
  const isStray = call.hadHandledFailure && call.error?.isUncaught;
  if (call.observed.lacks !== undefined) return true;
  return (isCutOff(call) || Boolean(call.observed.isOnInvented)) && call.error?.mistake !== 'bug' && !isStray;
}

/** Its work was done. An answer that follows a failed request is only the server's way to hide that. */
export const hasSucceeded = (call: CallRecord): boolean => call.result.status === 'answered' && !triedNetwork(call);

/** The calls of each subject, in the order of the subjects. A death that no one call explains is nobody's. */
export function groupBySubject({ subjects, calls }: Pick<CallLog, 'subjects' | 'calls'>): [Subject, CallRecord[]][] {
  const groups = new Map(subjects.map((subject): [string, CallRecord[]] => [labelOf(subject), []]));
  for (const call of calls) if (!call.isUnexplained) groups.get(labelOf(call.step.subject))?.push(call);
  return subjects.map((subject) => [subject, groups.get(labelOf(subject)) ?? []]);
}

/** A valid input before an invalid one, and then the shortest. */
export function pickSmallest(calls: CallRecord[]): CallRecord | undefined {
  const length = ({ step }: CallRecord) => JSON.stringify(step.input).length;
  return calls.toSorted((a, b) => Number(b.step.valid) - Number(a.step.valid) || length(a) - length(b))[0];
}

/** What it came to, on one short line. */
export const summarise = ({ result }: CallRecord): string => excerpt(result.text.trim().replace(/\s+/g, ' '), 200);
