import { defineRules, error, warning } from '../../core/rules.ts';
import { wordsIn } from '../../core/tool-verbs.ts';
import { readsAsMistake } from '../../servers/errors/mistakes.ts';
import { TROUBLES } from '../../servers/exchange.ts';
import { namesSecret, PLACEHOLDER } from '../../system/placeholders.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { type CallRecord, hasSucceeded, isAnswer, summarise } from '../record.ts';
import { listTrials, type Tried } from '../trials.ts';

export const rules = defineRules('smoke', {
  'smoke.api': warning(
    'When its API fails, a function hangs, reports a success or hides the cause. Or it reports a failure after a success.',
  ),
  'smoke.leak': error("When its API fails, a function's answer quotes a key."),
});

const NOT_JSON =
  /not valid JSON|end of JSON input|in JSON at position|JSONDecodeError|Expecting value: line|invalid character .{1,12} looking for/;
/** Such a function has done its job when it says that the API fails. */
const REPORTS_STATE = /^(status|health|healthcheck|check|ping|test|validate|verify|diagnose|auth|login|exists)$/;
const NAMED_PLACEHOLDER = new RegExp(`(\\w{1,40})(?:[^\\w\\n/]{1,6}|%3D)[\\w-]{0,11}?${PLACEHOLDER}`, 'g');
/** Code that tries again for ever is cut off after this many. */
const ENDLESS = 100;

export const check: CallCheck = (log) =>
  listTrials(log, 'api-failures').flatMap((tried): Flaw[] => {
    const { call } = tried;
    const { api } = call.step;
    if (!api || !call.observed.requests?.length) return [];
    const when = `when its API ${TROUBLES[api]}`;
    const warn = (what: string, fix: string): Flaw[] => [
      { rule: 'smoke.api', call, message: (names) => `${when}, a call of ${names} ${what}`, fix },
    ];
    if (quotesKey(call) && !quotesKey(tried.twin)) {
      const message = (names: string) => `${when}, the answer of ${names} quotes a key, which the model then has`;
      return [
        {
          rule: 'smoke.leak',
          call,
          message,
          fix: "answer with the status and the API's message, and leave out the request",
        },
      ];
    }
    if (api === 'stall')
      return call.observed.failedConnections ? warn('waits for minutes', 'give its requests a time limit') : [];
    if (api === '204')
      return failsToParse(call) && !failsToParse(tried.twin)
        ? warn('reports a failure for a request that worked', 'parse the body only if there is one')
        : [];
    if (hangs(tried)) return warn('never answers', 'answer with isError: true, and limit how often it tries again');
    if (hidesStatus(tried))
      return warn(`hides that behind another error: ${summarise(call)}`, 'look at the status before the body is read');
    if (reportsSuccess(tried))
      return warn('looks like a success', 'answer with isError: true, so that no host or program takes it for data');
    return [];
  });

function quotesKey({ result }: CallRecord): boolean {
  const names = Array.from(result.text.matchAll(NAMED_PLACEHOLDER), ([, name = '']) => name);
  return isAnswer(result) && names.some((name) => namesSecret(name) || /^(bearer|authorization|appid)$/i.test(name));
}

const failsToParse = ({ result }: CallRecord): boolean => result.status === 'refused' && NOT_JSON.test(result.text);

/** After 429 or a 5xx, a long silence may be a pause before the next try. */
function hangs({ call: { step, result, observed } }: Tried): boolean {
  const asked = observed.requests?.length ?? 0;
  return asked >= ENDLESS || (result.status === 'timed-out' && asked === 1 && ['401', '404'].includes(step.api ?? ''));
}

/** The fields of an error in JSON are invented, so only a gateway's page shows that code relies on them. */
function hidesStatus({ call, twin }: Tried): boolean {
  const { result, step, error } = call;
  const status = step.api === 'html' ? '502' : `${step.api}`;
  if (!hasSucceeded(twin) || !error || result.status !== 'refused' || result.text.includes(status)) return false;
  return error.mistake === 'bug' || (step.api === 'html' && (failsToParse(call) || readsAsMistake(error)));
}

function reportsSuccess({ call, twin, tool }: Tried): boolean {
  const { result, step, observed } = call;
  // "Not found" is an answer like any other.
  if (step.api === '404' || !isAnswer(result) || !call.alone) return false;
  if (wordsIn(tool.name).some((word) => REPORTS_STATE.test(word))) return false;
  if (result.isUnmarked) return true;
  const isGivenAddress = JSON.stringify(step.input).includes('"https://');
  const writes = observed.requests?.some(({ method }) => ['PUT', 'PATCH', 'DELETE'].includes(method));
  // An answer that does not change may not depend on the request at all.
  const dependsOnApi = writes || result.text !== twin.result.text;
  return result.status === 'answered' && hasSucceeded(twin) && !isGivenAddress && dependsOnApi;
}
