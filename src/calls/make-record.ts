// Turns what happened in one call into its record. An error's text is parsed here, and its claims are checked.
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { Fault } from '../core/fault.ts';
import type { RuleId } from '../core/rules.ts';
import { findMissingProgram } from '../servers/errors/lacks.ts';
import { findMistake, mayComeOfData, type SourceFacts } from '../servers/errors/mistakes.ts';
import { type ParsedError, parseError } from '../servers/errors/parse.ts';
import type { Exchange } from '../servers/exchange.ts';
import { BadAnswer, BadErrorAnswer } from '../servers/mcp/refusal.ts';
import type { CallResult } from '../servers/mcp/results.ts';
import type { StartPlan } from '../servers/start-plan.ts';
import { isProgramAbsent } from '../system/sandbox/programs.ts';
import { asText } from '../util/json.ts';
import { tokensInBytes } from '../util/tokens.ts';
import { findLostAnswer } from './lost-answer.ts';
import type { Answer, Breakage, CallRecord, Observed, Step } from './record.ts';

/** Of an answer, enough to tell an error by. */
const KEPT_LENGTH = 4000;
/** Of a validator's list of what an invented answer lacks, and of an answer that may hold a trial's marks. */
const KEPT_TO_SEARCH = 100_000;
const STATUSES: Partial<Record<RuleId, Breakage['status']>> = {
  'server.crash': 'crashed',
  'server.timeout': 'timed-out',
  'server.oversized': 'oversized',
};
/** Some servers catch every error, and give its message as an ordinary answer. */
const READS_AS_ERROR = /^\W{0,8}(error|failed|exception|an? (unexpected )?error|unexpected error|\w+Error)\b/i;

export function makeRecord(exchange: Exchange, step: Step, plan: string, sources: SourceFacts): CallRecord {
  const { id, ms, process, alone, reply, failedConnections, isUnrecorded, requests, isOnInvented, start } = exchange;
  const result = reply instanceof Fault ? toBreakage(reply) : toAnswer(reply, step, exchange);
  const observed: Observed = { failedConnections, isUnrecorded, requests, isOnInvented };
  const record: CallRecord = { id, step, plan, ms, process, alone, result, observed };
  if (result.status === 'crashed') observed.stderr = readStderr(exchange) || result.detail;
  else if (result.status !== 'refused') return record;

  const hidden = hidesError(record) ? findHiddenError(readStderr(exchange), alone) : undefined;
  const error = hidden ?? parseError(result.status === 'refused' ? result.text : (observed.stderr ?? ''));
  if (hidden) result.text += `: ${hidden.headline}`;
  // What a server logs before it exits on purpose may be about anything.
  const isJudged = (result.status === 'refused' || error.isUncaught) && !(isOnInvented && mayComeOfData(error));
  record.error = { ...error, mistake: isJudged ? findMistake(error, sources, step.input) : undefined };
  observed.lacks = findLack(error, start);
  return record;
}

/** Python's SDKs may answer with these words alone, and print the error itself on stderr. */
export const hidesError = ({ result }: CallRecord): boolean =>
  result.status === 'refused' &&
  /^(Error (executing|calling|rendering|reading) \w+ \S+|Internal server error)$/.test(result.text);

/** The traceback before the one that the SDK added. Where calls overlapped, it may be another call's. */
function findHiddenError(stderr: string, alone: boolean): ParsedError | undefined {
  const tracebacks = stderr.split(/^The above exception was the direct cause.*/m).map(parseError);
  const isOwn = ({ headline = '' }: ParsedError) =>
    headline && !/: Error (executing|calling|rendering|reading) /.test(headline);
  return alone ? tracebacks.findLast(isOwn) : undefined;
}

export function readStderr({ stderr, start, folders }: Pick<Exchange, 'stderr' | 'start' | 'folders'>): string {
  return start.translator.toPortable(stderr.lines.join('\n'), folders);
}

function toBreakage(fault: Fault): Breakage {
  const { rule, message, fix, detail } = fault;
  const status = fault instanceof BadAnswer ? 'malformed' : (STATUSES[rule] ?? 'failed');
  return { status, text: message, rule, fix, detail, isErrorReport: fault instanceof BadErrorAnswer };
}

function toAnswer(reply: CallResult, step: Step, { start, folders, isOnInvented }: Exchange): Answer {
  const isUnmarked = reply.ok && reply.text.length < 1000 && READS_AS_ERROR.test(reply.text);
  // A slice of a text would keep all of that text in memory.
  const kept = step.trial || (isOnInvented && !reply.ok) ? KEPT_TO_SEARCH : KEPT_LENGTH;
  const text = reply.text.length > kept ? structuredClone(reply.text.slice(0, kept)) : reply.text;
  return {
    status: reply.ok && !isUnmarked ? 'answered' : 'refused',
    text: start.translator.toPortable(text, folders),
    isCut: reply.text.length > kept || undefined,
    tokens: tokensInBytes(Math.max(Buffer.byteLength(reply.text), Buffer.byteLength(asText(reply.structured)))),
    isUnmarked,
    lost: findLostAnswer(reply),
    whole: step.size && reply,
  };
}

function findLack(error: ParsedError, { launch, contained }: StartPlan): string | undefined {
  if (launch.kind === 'remote') return undefined;
  const program = findMissingProgram(error);
  // The home is empty, so it has none of the programs that users download there. Any other path is the plugin's own.
  if (program?.startsWith('${HOME}')) return program;
  if (program && /^([\w.+-]+$|\/(usr|opt|bin|Applications)\/)/.test(program))
    return isProgramAbsent(program, launch.path, contained?.code) ? program : undefined;
  if (!contained) return undefined;
  if (/\b(EROFS|EXDEV): |\[Errno (30|18)\]/.test(error.message)) return 'a folder to write to';
  const hidden = /Cannot find module '([^']+)'/.exec(error.message)?.[1];
  return hidden && isAbsolute(hidden) && existsSync(hidden) ? hidden : undefined;
}
