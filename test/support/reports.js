// Reports made by hand, for the renderers: shapes and sizes that a real run would take long to reach.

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
  limits: {},
  written: [],
  ...more,
});

export const report = (...plugins) => ({
  schema: 'plugin-gate.report.v1',
  ok: plugins.every(({ ok }) => ok),
  version: '1.0.0',
  command: 'check',
  durationMs: 1200,
  plugins,
});

/** A report with `text` in every place that a plugin can fill. Two plugins take the other layout. */
export function filledWith(text, plugins = 1) {
  const failed = { name: text, status: 'failed', reason: text, durationMs: 1 };
  const one = plugin({
    name: text,
    path: text,
    findings: [finding({ message: text, fix: text, detail: text, file: text })],
    tools: tools({ functions: [{ name: text, tokens: 9 }], agents: [{ name: text, tokens: 1, budget: 8000 }] }),
    evals: [{ ...evalOf(text, 0, 1), cases: [failed] }],
    skipped: [{ stage: 'probe', reason: text }],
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
