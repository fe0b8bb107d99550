// `expect.requests`: what a case has sent to its upstreams.
import type { Expect, ExpectedRequest } from '../../plugin/expect.ts';
import { bytesOf } from '../../servers/services/http/body.ts';
import { comparedOf } from '../../servers/services/http/match.ts';
import { asText, tryJson } from '../../util/json.ts';
import { matchesName } from '../../util/names.ts';
import { count, excerpt } from '../../util/text.ts';
import type { CaseHttp } from './http.ts';
import type { Mismatch } from './mismatch.ts';
import { matchOutcome } from './output.ts';

type Sent = CaseHttp['sent'][number];

const MOST_SHOWN = 5;

export async function matchRequests({ requests }: Expect, http: CaseHttp | undefined): Promise<Mismatch[]> {
  if (!requests) return [];
  if (!http) {
    const fix = "name its API in plugin-gate.yaml, as services: { api: { upstream: 'https://…' } }";
    const reason = 'requests cannot be checked, because the gate does not see them';
    return [{ field: ['requests'], reason, fix, expected: 'an upstream', actual: 'none, or recorded steps' }];
  }
  const { sent } = http;
  if (requests.length === 0 && sent.length > 0) {
    const actual = showSome(sent.map(describe));
    return [
      { field: ['requests'], reason: `it sent ${count(sent.length, 'request')}`, expected: 'no request', actual },
    ];
  }
  const all = await Promise.all(requests.map((wanted, index) => matchOne(wanted, index, sent)));
  return all.flat();
}

async function matchOne(wanted: ExpectedRequest, index: number, sent: Sent[]): Promise<Mismatch[]> {
  const judged = await Promise.all(sent.map(async (each) => ({ each, faults: await listFaults(wanted, each) })));
  const matched = judged.filter(({ faults }) => faults.length === 0).length;
  if (wanted.count === undefined ? matched > 0 : matched === wanted.count) return [];
  const nearestFirst = judged.sort((a, b) => a.faults.length - b.faults.length);
  const lines = nearestFirst.map(({ each, faults }) => [describe(each), ...faults].join('\n  '));
  const why = nearestFirst[0] ? `; in the nearest, ${nearestFirst[0].faults[0]}` : '';
  const reason =
    matched > 0 ? `${count(matched, 'request')} matched, not ${wanted.count}` : `no request was the expected one${why}`;
  const expected = excerpt(asText(wanted.node.value));
  return [{ field: ['requests', index], reason, expected, actual: showSome(lines) || 'no request' }];
}

async function listFaults({ method, url, headers, body }: ExpectedRequest, sent: Sent): Promise<string[]> {
  const { request } = sent;
  const text = bytesOf(request).toString();
  const outcome = { status: 'completed', text, output: request.json ?? tryJson(text) ?? text } as const;
  return [
    ...(method && method !== request.method ? [`the method is ${request.method}`] : []),
    ...(url ? compareAddress(url, sent) : []),
    ...headers.filter((name) => !sent.headers.includes(name)).map((name) => `the header ${name} is missing`),
    ...(await matchOutcome(body, outcome)).map(({ reason }) => reason.replace(/^the answer/, 'the body')),
  ];
}

/** Neither the order of the parameters nor their encoding counts. */
function compareAddress(url: string, { request, origin }: Sent): string[] {
  const own = url.startsWith(origin) ? url.slice(origin.length) : url;
  const wanted = comparedOf({ method: request.method, url: own });
  const actual = comparedOf(request);
  const fits = (pattern: string, text: string) =>
    pattern === text || (pattern.includes('*') && matchesName(pattern, text));
  if (!fits(wanted.path, actual.path)) return ['the path differs'];
  return !own.includes('?') || fits(wanted.query, actual.query) ? [] : ['the query differs'];
}

const describe = ({ request }: Sent): string =>
  excerpt(`${request.method} ${request.url} ${bytesOf(request).toString()}`.trim(), 300);

function showSome(lines: string[]): string {
  const more = lines.length - MOST_SHOWN;
  return [...lines.slice(0, MOST_SHOWN), ...(more > 0 ? [`and ${count(more, 'more request')}`] : [])].join('\n');
}
