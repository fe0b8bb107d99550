// What `call` prints: as JSON this very object, and for a person the same in words.
import type { Subject } from '../../calls/record.ts';
import { Fault } from '../../core/fault.ts';
import { TROUBLES } from '../../servers/exchange.ts';
import { bytesOf } from '../../servers/services/http/body.ts';
import { formatDuration } from '../../util/duration.ts';
import { isTooDeep, type JsonObject, listOf, objectOf, tryJson } from '../../util/json.ts';
import { clip, oneLine } from '../../util/printable.ts';
import { count, excerpt, shellWord } from '../../util/text.ts';
import type { Called, Calling } from './send.ts';

export const CALL_SCHEMA = 'plugin-gate.call.v1';
const MOST_SHOWN = 20;

export interface RequestResult {
  method: string;
  url: string;
  body?: string;
  status?: number;
  answeredBy: 'api' | 'recording' | 'stand-in' | 'nobody';
}

export interface CallResult {
  kind: Subject['kind'];
  name: string;
  input: JsonObject;
  outcome: Called['record']['result']['status'];
  /** Its answer, or what went wrong. */
  text: string;
  structured?: unknown;
  requests: RequestResult[];
  /** Those that the sandbox did not let through. */
  failedConnections: number;
  programs: string[][];
  files: string[];
  ms: number;
  contained: boolean;
  /** What else the reader should know, a sentence each. */
  notes: string[];
  written: string[];
}

export function toResult({ run, subject, step, isReal }: Calling, called: Called): CallResult {
  const { record, exchange, http, changes, keys } = called;
  const { reply, start, folders } = exchange;
  const origins = run.pool.services.upstreams.all.map(({ origin }) => origin);
  const stored = isReal ? 'api' : 'recording';
  const answerer = (isInvented?: boolean) => (isInvented ? 'stand-in' : stored);
  const toUpstreams = http.sent.map(
    ({ request, origin, status, isInvented }): RequestResult => ({
      method: request.method,
      url: origin + request.url,
      body: bytesOf(request).toString() || undefined,
      status,
      answeredBy: status === undefined ? 'nobody' : answerer(isInvented),
    }),
  );
  const others = (exchange.requests ?? [])
    .filter(({ url }) => toUpstreams.length === 0 || !origins.includes(new URL(url).origin))
    .map(
      ({ method, url, body }): RequestResult => ({
        method,
        url,
        body,
        answeredBy: step.api === 'stall' ? 'nobody' : 'stand-in',
      }),
    );
  const { result, observed } = record;
  const answer = reply instanceof Fault ? undefined : reply;
  const isBroken = result.status !== 'answered' && result.status !== 'refused';
  const trouble = isBroken
    ? [`The server ${result.text}.`, observed.stderr]
    : [record.error?.mistake && exchange.stderr.lines.join('\n')];
  const notes = [
    ...(keys.length > 0 ? [`It got placeholders for ${keys.join(', ')}.`] : []),
    ...(isReal && start.missing.length > 0
      ? [
          `It has a placeholder for ${start.missing.join(' and ')}. To give it yours, add --env ${start.missing.join(',')}.`,
        ]
      : []),
    ...(step.api ? [`Its API ${TROUBLES[step.api]}.`] : []),
    ...exchange.asides.map(({ message }) => `The server ${message}.`),
    ...(http.fault ? [`${http.fault.rule}: ${http.fault.message}\n  fix: ${http.fault.fix}`] : []),
  ];
  return start.translator.toPortable<CallResult>(
    {
      ...step.subject,
      kind: subject.kind,
      input: step.input,
      outcome: result.status,
      text: [answer?.text, ...trouble].filter(Boolean).join('\n'),
      structured: answer?.structured,
      requests: [...toUpstreams, ...others],
      failedConnections: exchange.failedConnections ?? 0,
      programs: changes?.programs ?? [],
      files: changes?.files.map(([path]) => `\${HOME}/${path}`).filter((path) => !path.endsWith('/')) ?? [],
      ms: Math.round(exchange.ms),
      contained: start.contained !== undefined,
      notes,
      written: [],
    },
    folders,
  );
}

const SOURCES = {
  api: 'the real API',
  recording: 'a recording',
  'stand-in': 'invented by the stand-in',
  nobody: 'not answered',
};

export function describeResult(result: CallResult): string {
  const { name, input, outcome, text, structured, requests, failedConnections, programs, files, ms, contained } =
    result;
  const data = tryJson(text);
  const isOwnLine = typeof data === 'object' && !text.includes('\n') && !/\d{16}/.test(text) && !isTooDeep(data);
  const addsData = structured !== undefined && JSON.stringify(structured) !== JSON.stringify(data);
  const did = [
    requests.map(({ method, url, body, status, answeredBy }) => {
      const line = `${method} ${excerpt(url, 500)} (${status ? `${status}, ` : ''}${SOURCES[answeredBy]})`;
      return body ? `${line}\n  ${oneLine(excerpt(body, 500))}` : line;
    }),
    programs.map((words) => `Started ${oneLine(excerpt(words.map(shellWord).join(' '), 500))}`),
    files.map((path) => `Changed ${oneLine(path)}`),
  ].flatMap((lines) =>
    lines.length > MOST_SHOWN ? [...lines.slice(0, MOST_SHOWN), `… and ${lines.length - MOST_SHOWN} more`] : lines,
  );
  const where = contained ? 'in the sandbox' : 'with no sandbox';
  const traffic = [
    contained || requests.length > 0
      ? `with ${requests.length > 0 ? count(requests.length, 'request') : 'no request'}`
      : '',
    failedConnections > 0 ? `and ${count(failedConnections, 'connection')} that led nowhere` : '',
  ];
  const title = outcome.charAt(0).toUpperCase() + outcome.slice(1).replace('-', ' ');
  const ending = `${title} in ${formatDuration(ms)}, ${[where, traffic.filter(Boolean).join(' ')].filter(Boolean).join(', ')}.`;
  const paragraphs = [
    `${oneLine(name)} ${JSON.stringify(input)}`,
    isOwnLine ? JSON.stringify(data, null, 2) : text.trimEnd() || '(no text)',
    addsData ? `structuredContent: ${JSON.stringify(structured)}` : '',
    did.join('\n'),
    [ending, ...result.notes, ...result.written.map((file) => `Wrote ${oneLine(file)}`)].join('\n'),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** A line for each, with its arguments and the start of its description. */
export function describeSubjects(subjects: Subject[]): string {
  const lines = subjects.map(({ kind, name, definition }) => {
    const { properties, required } = objectOf(definition.inputSchema);
    const args = Object.keys(objectOf(properties)).map((key) => (listOf(required).includes(key) ? key : `${key}?`));
    const about = typeof definition.description === 'string' ? definition.description.trim().split('\n', 1)[0] : '';
    const signature = clip(oneLine(`${name}(${args.join(', ')})${kind === 'tool' ? '' : `, a ${kind}`}`), 300);
    return about ? `${signature}\n  ${clip(oneLine(about), 110)}` : signature;
  });
  return lines.join('\n') || 'Its servers list nothing.';
}
