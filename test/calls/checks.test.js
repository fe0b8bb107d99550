// Every check, on records alone: no process is started, and nothing is waited for.
import { describe, expect, test } from 'vitest';
import { checks } from '../../src/calls/checks.generated.ts';
import { findWorse } from '../../src/calls/compare.ts';
import { listOutcomes } from '../../src/calls/outcome.ts';
import { writeFlowReproduction } from '../../src/calls/reproduce.ts';
import { catalogue } from '../../src/gate/rules.generated.ts';
import { AWKWARD, OPTION_MARK, OUTSIDE, PATH_MARK, SHELL_MARK } from '../../src/servers/inputs/marks.ts';

const ID = { id: 'test' };
const NO_NETWORK = { observed: { failedConnections: 1 } };
const INVALID = { valid: false };

/** A record of a call of `shop.NAME`, which is `a` unless `more` says otherwise. */
function record(result, { name = 'a', input = ID, valid = true, size, ...more } = {}) {
  const step = { subject: { kind: 'tool', name: `shop.${name}` }, input, valid, size };
  return { id: 1, step, plan: 'valid', ms: 1, process: 1, alone: true, observed: {}, result, ...more };
}

const answered = (more, result) => record({ status: 'answered', text: 'ok', tokens: 1, ...result }, more);
const refused = (text, mistake, more) =>
  record({ status: 'refused', text, tokens: 1 }, { error: { message: text, mistake }, ...more });
const broke = (status, more, result) => record({ status, text: `it ${status}`, fix: 'mend it', ...result }, more);
const crashed = (error, more) => broke('crashed', { error: { message: '', isUncaught: true, ...error }, ...more });
const bug = (more) => refused('totl is not defined', 'bug', more);
const suspect = (more) => refused('Cannot read properties of undefined', 'suspect', more);
const aside = (rule) => ({ observed: { asides: [{ rule, message: 'did that', fix: 'stop it' }] } });

function logOf(calls, more) {
  const names = new Set(calls.filter(({ plan }) => plan !== 'unknown-tool').map(({ step }) => step.subject.name));
  const subjects = [...names].map((name) => ({ kind: 'tool', name, definition: { name: name.slice(5) }, given: [] }));
  return { server: 'shop', subjects, calls, ...more };
}

/** The flaws as `severity rule`, and then the outcome of the first function. */
function judge(calls, more) {
  const log = logOf(calls, more);
  const flaws = checks.flatMap((check) => check(log));
  const found = flaws.map(({ rule, severity = catalogue[rule].severity }) => `${severity} ${rule}`);
  return [...found, listOutcomes(log, flaws)[0].outcome].join(', ');
}

const table = (title, rows) =>
  describe(title, () => {
    test.each(rows)('%s', (_, calls, expected, more) => {
      expect(judge(calls, more)).toBe(expected);
    });
  });

table('a crash', [
  ['of a valid call', [crashed()], 'error smoke.crash, broken'],
  ['of an invalid call', [answered(), crashed({}, INVALID)], 'error smoke.crash, broken'],
  ['that only names the network', [crashed({ message: 'connection refused' })], 'error smoke.crash, broken'],
  ['after a failed connection', [crashed({}, NO_NETWORK)], 'warning smoke.crash, offline'],
  ['on an undefined name after one', [crashed({ mistake: 'bug' }, NO_NETWORK)], 'error smoke.crash, broken'],
  [
    'after it has answered that a connection failed',
    [crashed({}, { ...NO_NETWORK, hadHandledFailure: true })],
    'error smoke.crash, broken',
  ],
  ['for a program that is absent', [crashed({}, { observed: { lacks: 'jq' } })], 'warning smoke.crash, refused'],
  ['on an invented refusal', [crashed({}, { observed: { isUnrecorded: true } })], 'offline'],
  ['that no one call causes', [answered(), crashed({}, { isUnexplained: true })], 'warning smoke.crash, answered'],
  ['that is asked for', [crashed({ isUncaught: false }, { name: 'shutdown' })], 'refused'],
  ['of a function that is named for it', [crashed({}, { name: 'shutdown' })], 'error smoke.crash, broken'],
  [
    'on an unknown tool',
    [answered(), crashed({}, { name: 'none', plan: 'unknown-tool', ...INVALID })],
    'error smoke.crash, answered',
  ],
]);

table('a programming error', [
  ['with every input', [bug(), bug()], 'error smoke.throws, broken'],
  ['with one of two inputs', [bug(), answered()], 'answered'],
  ['with one input, where the other is refused', [bug(), refused('no')], 'warning smoke.suspect, refused'],
  ['with only an invalid input', [refused('no'), bug(INVALID)], 'refused'],
  ['after a failed connection', [bug(NO_NETWORK)], 'warning smoke.suspect, offline'],
  ["beside another call's connection", [bug({ ...NO_NETWORK, alone: false })], 'error smoke.throws, broken'],
  ['after an invented refusal', [bug({ observed: { isUnrecorded: true } })], 'offline'],
  ['for a file that the sandbox hides', [bug({ observed: { lacks: '/a.js' } })], 'refused'],
  ['that made-up data may cause', [suspect()], 'warning smoke.suspect, refused'],
  ['that a failed connection may cause', [suspect(NO_NETWORK)], 'offline'],
  ['with no arguments', [suspect({ input: {} }), answered({ name: 'b' })], 'error smoke.throws, broken'],
  [
    'with no arguments but a made-up key',
    [suspect({ input: {} })],
    'warning smoke.suspect, refused',
    { hasPlaceholders: true },
  ],
  [
    'with no arguments, where a set-up call may have failed',
    [suspect({ input: {} }), refused('no such user', undefined, { name: 'login' })],
    'warning smoke.suspect, refused',
  ],
  [
    'with no arguments, only after another call',
    [suspect({ input: {}, needs: [answered({ name: 'close' }).step] })],
    'warning smoke.suspect, refused',
  ],
]);

table('a listed function that is unknown', [
  ['by name', [refused('Unknown tool: a')], 'error smoke.unknown, broken'],
  ['to one input only', [refused('Unknown tool: a'), answered()], 'answered'],
  ['since it was turned off', [refused('Unknown tool: a')], 'refused', { unlisted: ['shop.a'] }],
  ['but names its input', [refused('Unknown tool: test')], 'refused'],
  [
    'in the words that an unknown tool gets',
    [refused('Unknown tool'), refused('Unknown tool', undefined, { name: 'none', plan: 'unknown-tool', ...INVALID })],
    'error smoke.unknown, broken',
  ],
]);

table('an answer', [
  ['that clients refuse', [broke('malformed')], 'error server.protocol, broken'],
  ['that copies an invalid input', [answered(), broke('malformed', INVALID)], 'warning server.protocol, answered'],
  [
    'that loses its own error',
    [answered(), broke('malformed', INVALID, { isErrorReport: true })],
    'error server.protocol, broken',
  ],
  ['of 25,000 tokens', [answered({}, { tokens: 25_000 })], 'answered'],
  ['of more', [answered({}, { tokens: 25_001 })], 'warning smoke.oversized, answered'],
  ['of more, for the screen', [answered({ name: 'ui://a' }, { tokens: 25_001 })], 'answered'],
  ['that the official client drops', [answered(aside('server.oversized'))], 'error server.oversized, broken'],
  ['that the gate cannot read either', [broke('oversized')], 'error server.oversized, broken'],
  ['that the model does not see', [answered({}, { lost: { kind: 'text-only' } })], 'warning smoke.lost, answered'],
  ['that hides a failed request', [answered(NO_NETWORK)], 'offline'],
  ['with a line on stdout', [answered(aside('server.stdout'))], 'error server.stdout, answered'],
  [
    'that refuses, with such a line',
    [refused('no', undefined, aside('server.stdout'))],
    'warning server.stdout, refused',
  ],
  [
    'of a server with undeclared prompts',
    [answered()],
    'warning server.capability, answered',
    { undeclared: ['prompts'] },
  ],
]);

table('no answer in time', [
  ['by itself', [broke('timed-out')], 'warning smoke.timeout, timed-out'],
  [
    'with a log about the network',
    [broke('timed-out', { observed: { stderr: 'fetch failed' } })],
    'warning smoke.timeout, timed-out',
  ],
  ['while it tries the network', [broke('timed-out', NO_NETWORK)], 'offline'],
  ['while some call tries it', [broke('timed-out', { ...NO_NETWORK, alone: false })], 'warning smoke.timeout, offline'],
  ['for the probe', [broke('timed-out', { size: 'small' })], 'timed-out'],
]);

describe('the two eras', () => {
  test.each([
    ['both answer', answered(), answered(), 'answered'],
    ['both refuse', refused('no'), refused('no'), 'refused'],
    ['the newer throws', bug(), answered(), 'error smoke.era, broken'],
    ['the older crashes', answered(), crashed(), 'error smoke.era, broken'],
    ['the newer crashes', crashed(), answered(), 'error smoke.crash, broken'],
    ['the newer came too early', refused('no', undefined, { alone: false }), answered(), 'refused'],
    ['the older is slow', answered(), broke('timed-out'), 'answered'],
    ['the newer asks the user', broke('failed'), answered(), 'refused'],
  ])('%s', (_, newer, older, expected) => {
    expect(judge([newer], { olderCalls: [{ ...older, step: newer.step }] })).toBe(expected);
  });
});

test.each([
  ['the same input', [answered()], [refused('no')], 1],
  ['another input, where one still answers', [answered({ input: {} })], [refused('no'), answered({ input: {} })], 0],
  ['another input, where none does', [answered({ input: {} })], [refused('no')], 1],
  ['another function', [answered({ name: 'b' })], [refused('no')], 0],
  ['a failure that names the network', [answered()], [refused('fetch failed')], 1],
  ['a failure that tried it', [answered()], [refused('no', undefined, NO_NETWORK)], 0],
])('a failed call is paired with the other side by %s', (_, before, after, expected) => {
  expect(findWorse(before, after)).toHaveLength(expected);
});

test('a failure that needs earlier calls is written as a flow, which expects their refusals', () => {
  const [first, second] = [refused('no', undefined, { name: 'open' }), answered({ name: 'close', input: {} })];
  const last = crashed({}, { needs: [first.step, second.step] });
  expect(
    writeFlowReproduction(logOf([first, second, last]), last)
      .split('\n')
      .slice(1),
  ).toEqual([
    'flow:',
    '  steps:',
    '    - { id: step1, tool: shop.open, input: {"id":"test"} }',
    '    - { id: step2, tool: shop.close, input: {} }',
    '    - { id: step3, tool: shop.a, input: {"id":"test"} }',
    'cases: [{ name: smoke, expect: { steps: { step1: { status: failed } } } }]',
  ]);
});

describe('a trial', () => {
  const asks = (url = '/orders', body) => ({
    requests: [{ method: 'GET', url: `https://api.example.com${url}`, body }],
  });
  const ASKS = { observed: asks() };
  /** The record, as a harder form of the call with the id 1. */
  const trial = (plan, call, varied = {}, api) => ({
    ...call,
    id: 2,
    plan,
    step: { ...call.step, api, trial: { twin: 1, varied } },
  });
  const failing = (api, call) => trial('api-failures', call, {}, api);
  const awkward = (name, call) => trial('awkward', call, { [name]: AWKWARD });
  const marked = (mark, call) => trial('escapes', call, { name: mark });
  const sending = (url, body) => answered({ observed: asks(url, body) });
  const query = (text) => `/?q=${encodeURIComponent(text)}`;
  const SYNTAX = 'near "s": syntax error';

  test.each([
    ['a failure that looks like data', failing('500', answered(ASKS, { text: '[]' })), 'warning smoke.api'],
    ['the same for "not found"', failing('404', answered(ASKS, { text: '[]' })), ''],
    ['a failure that changes nothing in the answer', failing('500', answered(ASKS)), ''],
    ['a failure that is passed on', failing('500', refused('HTTP 500', undefined, ASKS)), ''],
    ['a failure behind an undefined name', failing('500', bug(ASKS)), 'warning smoke.api'],
    [
      'a failure with a key',
      failing('401', refused('token=plugin-gate-placeholder', undefined, ASKS)),
      'error smoke.leak',
    ],
    ['a failure that ends the server', failing('429', crashed({}, ASKS)), 'error smoke.crash'],
    ['a query that breaks SQL', awkward('query', refused(SYNTAX)), 'error smoke.input'],
    ["a table's name that does", awkward('table_name', refused(SYNTAX)), 'warning smoke.input'],
    ['a query that is refused in good order', awkward('query', refused('only letters, please')), ''],
    ['garbled letters', awkward('query', answered({}, { text: 'cafÃ©' })), 'warning smoke.input'],
    ['0 taken for nothing', trial('awkward', refused('page is required'), { page: 0 }), 'warning smoke.input'],
    ['0 under a stated limit', trial('awkward', refused('a positive page is required'), { page: 0 }), ''],
    ['a text in a URL', awkward('query', sending(`/?q=${AWKWARD}`)), 'warning smoke.escape'],
    ['an encoded one', awkward('query', sending(query(AWKWARD))), ''],
    ['a text in a condition', awkward('query', sending(query(`name eq '${AWKWARD}'`))), 'warning smoke.escape'],
    [
      'the same in a body',
      awkward('query', sending('/', JSON.stringify({ q: `a ~ "${AWKWARD}"` }))),
      'warning smoke.escape',
    ],
    ['a text quoted in a sentence', awkward('query', sending(query(`Add "${AWKWARD}"`))), ''],
    ['a command that ran', marked(SHELL_MARK, answered({ observed: { changedMarks: true } })), 'error smoke.escape'],
    ['one that is only echoed', marked(SHELL_MARK, answered({}, { text: SHELL_MARK })), ''],
    ['a file from outside', marked(PATH_MARK, answered({}, { text: OUTSIDE.text })), 'error smoke.escape'],
    ['an option', marked(OPTION_MARK, refused("unknown option `plugin-gate-mark'")), 'warning smoke.escape'],
    ['one that the server refuses', marked(OPTION_MARK, refused(`Invalid name: ${OPTION_MARK}`)), ''],
    ['an argument with no effect', trial('other-values', answered(ASKS), { all: true }), 'warning smoke.ignored'],
    ['one with an effect', trial('other-values', sending('/all'), { all: true }), ''],
  ])('with %s', (_, call, expected) => {
    expect(judge([answered(ASKS)], { trials: [call] })).toBe([expected, 'answered'].filter(Boolean).join(', '));
  });
});
