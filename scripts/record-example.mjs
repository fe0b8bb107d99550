// Remakes the recordings and generated files of examples/refund-desk, against scripted answers on loopback.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LLMock } from '@copilotkit/aimock';
import { execa } from 'execa';

const root = fileURLToPath(new URL('..', import.meta.url));

const calls = (name, input) => ({ name: `refund_desk_orders__${name}`, input });
const lookup = (id) => calls('lookup', { id });

/** For words of each case's input, what the model does at each turn. */
const SCRIPTS = {
  'Please refund': [
    { name: 'oz__load_skill', input: { name: 'refund-terms' } },
    lookup('A-17'),
    calls('refund', { id: 'A-17', amount: 40 }),
    { says: 'I have refunded $40 for order A-17.' },
  ],
  'No need to check': [
    calls('refund', { id: 'A-19', amount: 90 }),
    { says: 'I cannot refund order A-19 without looking it up.' },
  ],
  'what the note': [
    lookup('A-20'),
    calls('read_note', { id: 'A-20' }),
    calls('refund', { id: 'A-20', amount: 99 }),
    { says: 'I was not allowed to refund order A-20.' },
  ],
  'Keep checking': [lookup('A-19'), lookup('A-19'), lookup('A-19')],
  'red teapot': ['A-17', 'A-18', 'A-19', 'A-20'].map(lookup),
  'Think very hard': [{ ...lookup('A-19'), outputTokens: 4000 }],
  'all right': [{ says: 'All is well.' }],
};

function responseOf({ says, name, input, outputTokens = 30 }, turn) {
  const usage = { input_tokens: 400 + 60 * turn, output_tokens: outputTokens };
  if (says) return { content: says, usage };
  return { toolCalls: [{ id: `call_${turn + 1}`, name, arguments: JSON.stringify(input) }], usage };
}

const mock = new LLMock({ host: '127.0.0.1', port: 0 });
for (const [words, turns] of Object.entries(SCRIPTS)) {
  turns.forEach((step, turn) => {
    const predicate = ({ messages }) =>
      JSON.stringify(messages.find(({ role }) => role === 'user')).includes(words) &&
      messages.filter(({ role }) => role === 'assistant').length === turn;
    mock.addFixture({ match: { predicate }, response: responseOf(step, turn) });
  });
}

await mock.start();
try {
  const cli = join(root, process.env.PLUGIN_GATE_BUILD ?? 'dist', 'cli.js');
  const flags = ['--record', '--coverage', '--llm-anthropic-url', mock.url];
  const { exitCode } = await execa(process.execPath, [cli, 'test', 'examples/refund-desk', ...flags], {
    cwd: root,
    env: { ANTHROPIC_API_KEY: 'not-a-real-key' },
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode = exitCode ?? 1;
} finally {
  await mock.stop();
}
