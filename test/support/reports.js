// Reports made by hand, for the renderers: shapes and sizes that a real run would take long to reach.
import { gatesOf } from '../../src/gate/rows.ts';

export const finding = (more = {}) => ({
  rule: 'field.unknown',
  severity: 'error',
  message: 'There is no field "toolz".',
  fix: 'change it to tools',
  fixable: false,
  file: 'plugin-gate.yaml',
  line: 4,
  column: 1,
  ...more,
});

export const difference = (more = {}) => ({
  kind: 'request',
  subjects: ['shop.get'],
  calls: 24,
  input: { id: 'a1' },
  before: 'GET /orders/a1',
  after: 'GET /order/a1',
  ...more,
});

/** The sections of a plugin that was tested whole, and compared with its base. `missed` has lines by file. */
export function compared(differences = [], missed = {}) {
  const places = Object.entries(missed).flatMap(([file, lines]) => lines.map((line) => ({ file, line })));
  return {
    complete: true,
    smoke: [{ kind: 'tool', name: 'shop.get', outcome: 'answered', reason: null }],
    behaviour: { calls: 412, noisy: 0, differences },
    lines: { reached: 610, total: 840, changed: { reached: 12, total: 12 + places.length, missed: places } },
  };
}

export const changeOf = (more = {}) => ({
  base: '1a2b3c4d5e',
  amplification: [],
  added: [],
  removed: [],
  breaking: [],
  noLongerReadOnly: [],
  ...more,
});

export const tools = (more = {}) => ({
  tokens: 2386,
  budget: 16_000,
  servers: [{ name: 'orders', functions: 2 }],
  functions: [
    { name: 'orders.lookup', tokens: 386 },
    { name: 'orders.refund', tokens: 2000 },
  ],
  agents: [],
  ...more,
});

export const agent = (more = {}) => ({
  name: 'clerk',
  tokens: 254,
  budget: 8000,
  loading: 'eager',
  eagerTokens: 254,
  lazyTokens: 120,
  ...more,
});

const branch = (kind, point, name, reached, file = 'flows/refund.yaml') => ({
  point,
  kind,
  branch: name,
  reached,
  file,
  line: 3,
  column: 5,
  needs: 'a case that gets there',
});

/** Of a flow of two steps, whose second never ran. `text` stands for every name in it. */
export function coverage(text) {
  const [first, second] = text === undefined ? ['order', 'pay'] : [text, `${text}2`];
  const steps = [
    { id: first, target: text ?? 'orders.lookup' },
    { id: second, target: text ?? 'orders.refund', when: text ?? 'input.total < 100' },
  ];
  return {
    percent: 50,
    reached: 2,
    total: 4,
    branches: [
      branch('step', first, 'ran', true, text),
      branch('step', second, 'ran', false, text),
      branch('when', second, 'true', false, text),
      branch('when', second, 'false', true, text),
    ],
    uncalled: [text ?? 'orders.refund'],
    flows: [{ name: text ?? 'refund', file: text ?? 'flows/refund.yaml', steps }],
  };
}

/** The sections of a plugin that went through every stage. */
export const allStages = () => ({
  tools: tools({ agents: [agent({ loading: 'lazy', eagerTokens: 2386, lazyTokens: 254 })] }),
  probe: [
    { function: 'orders.lookup', multiplier: 1, flagged: false, sizes: { small: 9, large: 9, again: [9, 9] } },
    { function: 'orders.list', multiplier: null, flagged: false, reason: 'it timed out' },
    {
      function: 'orders.search',
      multiplier: 410,
      flagged: true,
      sizes: { small: 10, large: 4100, again: [10, 10] },
      reason: 'its answers grow with its input',
    },
  ],
  coverage: coverage(),
  drill: [
    { name: 'orders.refund', kind: 'write', status: 'passed', writes: 1 },
    { name: 'refunds/big', kind: 'case', status: 'failed', writes: 2, reason: 'it wrote twice' },
  ],
});

export const evalOf = (name, passed, total, threshold = 1) => ({
  name,
  file: `evals/${name}.yaml`,
  threshold,
  passed,
  total,
  ok: passed / total >= threshold,
  cases: Array.from({ length: total }, (_, i) => ({
    name: `case-${i + 1}`,
    status: i < passed ? 'passed' : 'failed',
    durationMs: 1,
  })),
});

export const plugin = (more = {}) => ({
  name: 'shop',
  path: '.',
  format: 'mcp',
  runtime: 'embedded',
  digest: 'sha256:0',
  ok: !more.findings?.some(({ severity }) => severity === 'error'),
  failOn: 'error',
  findings: [],
  tools: tools(),
  evals: [],
  probe: null,
  coverage: null,
  drill: null,
  skipped: [],
  descriptions: { tokens: 0, items: [] },
  limits: {},
  written: [],
  ...more,
});

export const report = (...plugins) => ({
  schema: 'plugin-gate.report.v1',
  ok: plugins.every(({ ok }) => ok),
  complete: plugins.every(({ complete }) => complete),
  version: '1.0.0',
  command: 'check',
  durationMs: 1200,
  plugins: plugins.map((one) => ({ ...one, gates: gatesOf(one, 'check') })),
});

/** A report with `text` in every place that a plugin can fill. Two plugins take the other layout. */
export function filledWith(text, plugins = 1) {
  const failed = { name: text, status: 'failed', reason: text, durationMs: 1 };
  const texts = { subjects: [text, text], input: { [text]: text }, when: text, file: text };
  const different = difference({ ...texts, line: 1, before: `${text}\nold`, after: `new\n${text}` });
  const one = plugin({
    name: text,
    path: text,
    findings: [finding({ message: text, fix: text, detail: text, file: text })],
    tools: tools({ functions: [{ name: text, tokens: 9 }], agents: [agent({ name: text })] }),
    probe: [{ function: text, multiplier: null, flagged: false, reason: text }],
    coverage: coverage(text),
    drill: [{ name: text, kind: 'case', status: 'failed', writes: null, reason: text }],
    evals: [{ ...evalOf(text, 0, 1), cases: [failed] }],
    skipped: ['probe', 'smoke'].map((stage) => ({ stage, reason: text })),
    behaviour: { calls: 2, noisy: 1, differences: [different] },
    lines: { reached: 1, total: 2, changed: { reached: 0, total: 1, missed: [{ file: text, line: 1 }] } },
    change: changeOf({ edited: [{ name: text, what: text, before: text, after: text }] }),
    written: [text],
  });
  return report(...Array.from({ length: plugins }, () => ({ ...one })));
}

export const HOSTILE = [
  'a|b \\| c \\\\| d',
  '`one` ``two`` ```\n```\n# heading',
  '</summary></details></table><img src=x onerror=alert(1)><!--',
  '[link](https://example.invalid) ![image](x.png) www.example.invalid <https://example.invalid>',
  '@octocat me@example.invalid #12 :tada: $x$ [^1]',
  '**bold** _it_ ~~gone~~ &lt; \\',
  'line\n\n- item\n\n---\n| a | b |\n|-|-|\n> [!NOTE]',
  '::error::boom\n  ::add-mask::x\r::stop-commands::x\n\u200b::error::hidden',
  'a ##[add-mask]x ###[error]y #\u200b#[error]z',
  '\x1b[31mred\x1b[0m \x1b]0;title\x07 \x9b2J \u202eright-to-left \0',
  `${'`'.repeat(300)}\n${'`'.repeat(300)}\n<b>out</b>`,
];
