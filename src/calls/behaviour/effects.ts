// All that one call did, as texts that can be stored and held against another commit's.
import { Fault } from '../../core/fault.ts';
import type { BehaviourDifference } from '../../core/report.ts';
import type { Exchange, SeenRequest } from '../../servers/exchange.ts';
import type { HomeChanges } from '../../servers/home-watch.ts';
import { isObject, isTooDeep, type JsonObject, objectOf, tryJson } from '../../util/json.ts';
import { compareText, shellWord } from '../../util/text.ts';
import type { CallRecord } from '../record.ts';

export type Kind = BehaviourDifference['kind'];

/** Each text has a line for each thing that may differ by itself. */
export type Effects = Partial<Record<Kind, string>>;

/** What a client or a library adds by itself. */
const OF_TRANSPORT =
  /^(host|connection|keep-alive|content-length|transfer-encoding|accept-(encoding|language)|user-agent|date|traceparent|tracestate|baggage|sentry-trace|sec-.*|x-stainless-.*|x-amz-(date|user-agent)|amz-sdk-.*)$/;

export function describeEffects(
  record: CallRecord,
  reply: Exchange['reply'],
  { files, programs }: HomeChanges,
  notifications: JsonObject[],
): Effects {
  const { result, observed } = record;
  const notified = notifications.map(({ method, params }) => `notifies ${method} ${objectOf(params).uri ?? ''}`.trim());
  return {
    outcome: result.status,
    // Requests that are sent together arrive in any order.
    request: (observed.requests ?? []).map(describeRequest).sort().join('\n'),
    program: programs.map((words) => words.map(shellWord).join(' ')).join('\n'),
    files: files.map(([path, text]) => describeFile(path, text)).join('\n'),
    answer: [describeAnswer(record, reply), ...notified].join('\n'),
  };
}

function describeAnswer({ result, error }: CallRecord, reply: Exchange['reply']): string {
  if (reply instanceof Fault) return [result.text, error?.headline].filter(Boolean).join(': ');
  const { text, structured, types = [] } = reply;
  const lines = [toLines(text)];
  const data = structured === undefined ? '' : flatten(structured, '').join('\n');
  if (data && data !== lines[0]) lines.push(...flatten(structured, 'structured'));
  if (types.some((type) => type !== 'text')) lines.push(`content: ${types.join(', ')}`);
  return lines.join('\n');
}

function describeRequest({ method, url, headers = {}, body }: SeenRequest): string {
  const [address, query = ''] = url.split(/\?(.*)/s);
  const isOwn = ([name, value]: [string, unknown]) => !OF_TRANSPORT.test(name) && value !== '*/*';
  const fields = Object.entries(headers)
    .filter(isOwn)
    .map(([name, value]) => `${name}: ${value}`);
  const sent = body?.startsWith('--') ? body.replaceAll(body.split('\r', 1)[0] ?? '', '--boundary') : body;
  const details = [
    ...fields.sort().map((field) => field.replace(/boundary=.*/, 'boundary')),
    ...(sent ? toLines(sent).split('\n') : []),
  ];
  const sorted = query && `?${query.split('&').sort().join('&')}`;
  return [`${method} ${address}${sorted}`, ...details.map((line) => `  ${line}`)].join('\n');
}

function describeFile(path: string, text: string | undefined): string {
  if (text === undefined) return `removes ${path}`;
  return `writes ${path}\n${toLines(text).replace(/^/gm, '  ')}`;
}

/** JSON gets a line for each value, so that neither its layout nor the order of its fields counts. */
export function toLines(text: string): string {
  const data = /^\s*[[{]/.test(text) ? tryJson(text) : undefined;
  return data === undefined || isTooDeep(data) ? text : flatten(data, '').join('\n');
}

function flatten(value: unknown, path: string): string[] {
  if (Array.isArray(value) && value.length > 0)
    return value.flatMap((item, index) => flatten(item, `${path}[${index}]`));
  const fields = isObject(value) ? Object.entries(value).sort(([a], [b]) => compareText(a, b)) : [];
  if (fields.length > 0) return fields.flatMap(([name, field]) => flatten(field, path ? `${path}.${name}` : name));
  return [path ? `${path}: ${JSON.stringify(value)}` : JSON.stringify(value)];
}
