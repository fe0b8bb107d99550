const MANIFEST = 'oz0-plugin.yaml';
const AGENT = 'agents/clerk.yaml';
const FLOW = 'flows/pay.yaml';
const EVAL = 'evals/pay.yaml';
const POLICY = 'evals/policy.json';
const DRILL = 'tests/drill.yaml';

export const CLEAN = {
  [MANIFEST]: `# The shop.
name: acme-shop
version: 1.0.0
requires:
  secrets:
    - SHOP_TOKEN
    - HOOK_KEY # for the webhook
tools:
  - id: acme_orders
    url: https://shop.example/mcp
    headers: { Authorization: "Bearer \${SHOP_TOKEN}" }
  - id: acme_box
    container: { image: box, limits: { memory_mb: 1, cpus: 0.5 } }
agents: [agents/clerk.yaml]
flows: [flows/pay.yaml]
events:
  - id: hook
    max_body_kb: 1
    filter: event.kind == "paid"
    token:
      secret: HOOK_KEY
    signature: { max_age_s: 1, encoding: hex }
harnesses:
  - id: coder
    acp: { mode: quiet }
    protocol: acp
`,
  [AGENT]: `name: acme-clerk
model: anthropic:claude-test
runtime: pydantic-ai
instructions_file: prompts/clerk.md   # the prompt
tools: [acme_orders, oz.ask_colleague]
colleagues:
  max_questions: 1
  timeout: 1s
limits:
  max_steps: 1
  timeout: '10m'
  max_cost_usd: 0.5
outcome_checks: [{ id: short, check: 'size(output) < 99' }]
input: text
output: text
`,
  'prompts/clerk.md': 'Be brief.\n',
  [FLOW]: `name: acme-pay
steps:
  - id: order
    tool: acme_orders.lookup
  - id: reply
    when: steps.order.output.items.exists(item, item.price > 0)
    agent: acme-clerk
    input: Order \${{ input.id }}
`,
  [EVAL]: `flow: acme-pay
threshold: 1
policy: policy.json
cases:
  - name: refused
    expect:
      error_contains: denied
      status: failed
`,
  [POLICY]:
    '{\n\t"rules": [\n\t\t{ "id": "big", "tool": "acme_orders.*", "when": "args.amount > 1", "action": "ask" }\n\t]\n}\n',
  [DRILL]: 'fake: { command: fake }\nwrites:\n  - { tool: acme_orders.lookup, count: /count }\n',
};

function changed(file, from, to) {
  if (!CLEAN[file].includes(from)) throw new Error(`${file} does not contain ${from}`);
  return { ...CLEAN, [file]: CLEAN[file].replace(from, () => to) };
}

/** A mistake in the clean plugin, which only its author can mend. */
const manual = (rule, file, from, to, place, fix) => ({
  rule,
  fails: changed(file, from, to),
  passes: CLEAN,
  at: `${file}:${place}`,
  fix,
});
/** One that --fix turns back into the clean plugin, byte for byte. */
const fixable = (rule, file, ...rest) => ({ ...manual(rule, file, ...rest), fixed: { [file]: CLEAN[file] } });

export const FIXABLE = [
  [
    'field.unknown',
    AGENT,
    'instructions_file',
    'instructons_file',
    '4:1',
    'rename instructons_file to instructions_file',
  ],
  [
    'field.unknown',
    AGENT,
    '  max_cost_usd: 0.5',
    'max_cost: 0.5',
    '12:1',
    'move max_cost under limits: as max_cost_usd',
  ],
  ['field.unknown', AGENT, '\noutput: text', '\nOutput: text', '15:1'],
  ['field.unknown', POLICY, '"action"', '"acton"', '3:70'],
  ['field.unknown', DRILL, 'count:', 'cuont:', '3:33'],
  ['file.missing', AGENT, 'prompts/clerk.md', 'prompts/clerc.md', '4:20', 'change it to prompts/clerk.md'],
  ['field.value', AGENT, 'pydantic-ai', 'pydantic', '3:10', 'set runtime to pydantic-ai'],
  ['field.value', AGENT, "'10m'", "'10 min'", '11:12', 'set limits.timeout to 10m'],
  ['field.value', AGENT, 'max_steps: 1', 'max_steps: -5', '10:14'],
  ['field.value', AGENT, 'max_questions: 1', 'max_questions: 0', '7:18'],
  ['field.value', AGENT, 'timeout: 1s', 'timeout: 0s', '8:12'],
  ['field.value', AGENT, 'anthropic:claude-test', 'claude-test', '2:8'],
  ['field.value', MANIFEST, 'acme-shop', 'Acme Shop', '2:7'],
  ['field.value', MANIFEST, '1.0.0', 'v1.0.0', '3:10'],
  ['field.type', MANIFEST, '1.0.0', '1.0', '3:10', 'set version to 1.0.0'],
  ['field.value', MANIFEST, 'max_body_kb: 1', 'max_body_kb: 0', '18:18'],
  ['field.value', MANIFEST, 'max_age_s: 1', 'max_age_s: -60', '22:29'],
  ['field.value', MANIFEST, 'memory_mb: 1', 'memory_mb: -1', '13:51'],
  ['field.value', EVAL, 'threshold: 1', 'threshold: 80', '2:12'],
  ['field.ineffective', MANIFEST, '      secret: HOOK_KEY\n', '      secret: HOOK_KEY\n      encoding: hex\n', '22:7'],
  ['field.ineffective', MANIFEST, '    acp:', '    permissions:\n      shell: true\n    acp:', '25:5'],
  ['harness.protocol', MANIFEST, '    protocol: acp\n', '', '25:5'],
  ['requires.duplicate', MANIFEST, 'webhook\n', 'webhook\n    - SHOP_TOKEN\n', '8:7'],
  ['requires.case', MANIFEST, '{SHOP_TOKEN}', '{shop_token}', '11:31'],
  ['agent.colleagues', AGENT, ', oz.ask_colleague', '', '6:1'],
  ['agent.undeclared', AGENT, 'output: text\n', '', '1:1', 'add output: text'],
  ['eval.status', EVAL, '      status: failed\n', '', '7:7'],
  [
    'cel.wrapper',
    FLOW,
    'steps.order.output.items.exists(item, item.price > 0)',
    '${{ steps.order.output.items.exists(item, item.price > 0) }}',
    '6:11',
  ],
  ['cel.wrapper', MANIFEST, 'event.kind == "paid"', '${{ event.kind == "paid" }}', '19:13'],
  ['cel.wrapper', POLICY, 'args.amount > 1', '${{ args.amount > 1 }}', '3:51'],
  ['tool.unknown', AGENT, 'acme_orders,', 'acme_order,', '5:9', 'change it to acme_orders'],
  ['name.unknown', FLOW, 'agent: acme-clerk', 'agent: Acme Clerk', '7:12'],
];

const renamed = (id) => ({
  [MANIFEST]: `name: acme-triage\nversion: 1.0.0\ntools:\n  - { id: ${id}, url: "https://shop.example/mcp" }\n`,
});
const named = (rule, id, better) => ({
  rule,
  fails: renamed(id),
  passes: renamed(better),
  at: `${MANIFEST}:4:11`,
  fix: `rename it to ${better}`,
});
const settings = (text) => ({ ...CLEAN, 'plugin-gate.yaml': text });
const foreign = { 'SKILL.md': '---\nname: plugin\ndescription: Does things.\n---\n' };

export default [
  ...FIXABLE.map((row) => fixable(...row)),
  {
    ...manual('requires.missing', MANIFEST, '    - SHOP_TOKEN\n', '', '10:31', 'add SHOP_TOKEN to requires.secrets'),
    fixed: {
      [MANIFEST]: CLEAN[MANIFEST].replace('    - SHOP_TOKEN\n', '').replace('webhook\n', 'webhook\n    - SHOP_TOKEN\n'),
    },
  },
  {
    rule: 'field.unknown',
    passes: CLEAN,
    fails: { ...CLEAN, [EVAL]: `${CLEAN[EVAL].replace('policy: policy.json\n', '')}      origin: event\n` },
    at: `${EVAL}:8:7`,
    fix: 'move origin out of expect:',
    fixed: { [EVAL]: `${CLEAN[EVAL].replace('policy: policy.json\n', '')}    origin: event\n` },
  },
  {
    ...manual('file.syntax', FLOW, 'Order $', 'Order: $', '8:12', 'put the value in quotes'),
    fixed: { [FLOW]: CLEAN[FLOW].replace('Order ${{ input.id }}', () => '"Order: ${{ input.id }}"') },
  },
  manual('file.syntax', POLICY, '"ask" }', '"ask", }', '3:87', 'remove the comma'),
  manual('file.missing', MANIFEST, 'flows/pay.yaml', 'flows/elsewhere.yaml', '15:9', 'create flows/elsewhere.yaml'),
  manual('field.unknown', AGENT, 'runtime: pydantic-ai', 'temperature: 0', '3:1', 'use the oz0 runtime'),
  manual('field.missing', AGENT, 'model: anthropic:claude-test\n', '', '1:1', 'add model'),
  manual('field.value', MANIFEST, 'id: acme_box', 'id: Acme Box', '12:9', 'rename it to acme_box'),
  manual('name.duplicate', FLOW, 'id: reply', 'id: order', '5:5'),
  manual('eval.target', EVAL, 'flow: acme-pay', 'flow: acme-paid', '1:7', 'change it to acme-pay'),
  manual('cel.syntax', FLOW, '{{ input.id }}', '{{ input.id + }}', '8:12'),
  manual('cel.syntax', AGENT, '< 99', '< < 99', '13:38'),
  manual('cel.variable', FLOW, 'input.id', 'inptu.id', '8:12', 'change it to input'),
  manual('flow.step', FLOW, 'steps.order', 'steps.ordr', '6:11', 'change it to order'),
  manual('flow.step', FLOW, 'input.id', 'steps["reply"].output', '8:12', 'move step reply above'),
  {
    ...manual('uses.missing', MANIFEST, 'agents:', 'uses: [{ name: mail, source: ../none }]\nagents:', '14:8'),
    severity: 'warning',
  },
  named('name.generic', 'search', 'acme_triage_search'),
  named('name.prefix', 'orders', 'acme_triage_orders'),
  named('name.reserved', 'oz0_mail', 'acme_triage_mail'),
  {
    rule: 'rule.unknown',
    fails: settings('rules: { nothing.like: off }\n'),
    passes: settings('rules: { name.generic: off }\n'),
    at: 'plugin-gate.yaml:1:10',
  },
  {
    rule: 'file.unreadable',
    fails: settings(Buffer.from('# caf\xe9\n', 'latin1')),
    passes: settings('# café\n'),
    at: 'plugin-gate.yaml:1:6',
  },
  {
    rule: 'eval.foreign',
    fails: { ...foreign, 'evals/a.yaml': 'cases: []\n' },
    passes: { ...foreign, 'evals/a.yaml': 'prompts: []\n' },
    at: 'evals/a.yaml:1:1',
  },
];
