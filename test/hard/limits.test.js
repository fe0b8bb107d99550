// Each row of docs/limits.md, under the memory cap that the page names.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDoc } from '../../src/source/read.ts';
import { loopback } from '../support/loopback.js';
import { IS_WINDOWS } from '../support/platform.js';
import { brief, project } from '../support/project.js';
import { claudeSession } from '../support/recordings.js';
import { clerk, outcomes, shop } from '../support/shop.js';
import { wireServer } from './support.js';

const CAPPED = { env: { NODE_OPTIONS: '--max-old-space-size=512' } };
const MIB = 1024 * 1024;
const SKILL = '---\nname: a\ndescription: Use when asked.\n---\n';
const SESSION = claudeSession([{ name: 'Read', result: 'text' }]);

const repeated = (length, make) => Array.from({ length }, (_, i) => make(i)).join('');
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const bomb = (first) => `a0: &a0 ${first}\n${repeated(9, (i) => `a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(9)}]\n`)}`;
const messagesByFile = (findings) => Object.fromEntries(findings.map(({ file, message }) => [file, message]));
const pipeAt = (path) => execFileSync('mkfifo', [path]);
/** A file of this size that takes no room. */
const hollow = (folder, file, size, start = '') => truncateSync(folder.write({ [file]: start }).path(file), size);

describe('files', () => {
  const DEEP = 'values are nested more than 100 levels deep';
  const ALIASES = 'its aliases expand to more than 2,000,000 values';
  const TOKENS = 'it has more than 1,000,000 words and symbols of YAML';

  test('YAML, JSON and frontmatter over a limit are each refused', async () => {
    const files = {
      'evals/deep.yaml': [nested(102), DEEP],
      'evals/deeper.yaml': [nested(200_000), DEEP],
      'evals/indented.yaml': ['- '.repeat(20_000), DEEP],
      'evals/aliases.yaml': [bomb('x'), ALIASES],
      'evals/texts.yaml': [`a: &a ${'x'.repeat(MIB)}\nb: [${'*a, '.repeat(1000)}]`, ALIASES],
      'evals/lines.yaml': ['- a\n'.repeat(MIB), 'it has more than 500,000 lines, keys, commas and brackets'],
      'evals/escapes.yaml': [`"${'\\q'.repeat(2 * MIB)}"`, TOKENS],
      'evals/signs.yaml': [']'.repeat(7 * MIB), TOKENS],
      'evals/items.yaml': [`cases:\n${'- a\n'.repeat(25_001)}`, 'cases has more than 25,000 items'],
      'evals/keys.yaml': [repeated(5001, (i) => `k${i}: 1\n`), 'the file has more than 5,000 keys'],
      'deep/.claude-plugin/plugin.json': [nested(500_000), DEEP],
      'values/.claude-plugin/plugin.json': [`[${'{},'.repeat(2 * MIB)}1]`, 'it holds more than 2,000,000 values'],
      'front/a/SKILL.md': [
        `---\n${'a: b: c\n'.repeat(20_000)}---\n`,
        'the frontmatter is larger than the limit of 128 KiB',
      ],
      'long/plugin-gate.yaml': [
        `call_timeout: ${'1s'.repeat(4_000_000)}`,
        'one of its values is too long to be checked',
      ],
    };
    const each = (index) => Object.fromEntries(Object.entries(files).map(([file, row]) => [file, row[index]]));
    const plugin = project({ 'plugin-gate.yaml': '', ...each(0) });
    hollow(plugin, 'evals/huge.yaml', 64 * MIB);
    const { exitCode, findings } = await plugin.report(['lint'], CAPPED);

    expect(messagesByFile(findings)).toEqual({
      ...each(1),
      'evals/huge.yaml': 'the file is larger than the limit of 8 MiB',
    });
    expect(exitCode).toBe(1);
  });

  test.each([
    [`${'a.'.repeat(100_000)}a = 1`, DEEP],
    [`a = ${nested(100_000)}`, expect.stringMatching(/^the TOML does not parse: .*nested/)],
    [`${'a.'.repeat(MIB)}a = 1`, 'the file is larger than the limit of 512 KiB for TOML'],
  ])('TOML over a limit is refused: %#', (text, message) => {
    const problems = [];
    expect(readDoc(project({ 'pyproject.toml': text }).path('pyproject.toml'), problems)).toBeUndefined();
    expect(problems).toMatchObject([{ message }]);
  });

  test('a long flow and long or deep CEL are refused, and a long chain is read', async () => {
    const step = (when, i) => ({ id: `s${i}`, tool: 'acme_shop.mail', when });
    const flow = (name, conditions) => ({ name: `acme-${name}`, steps: conditions.map(step) });
    const plugin = shop({
      'flows/long.yaml': flow('long', Array(1001).fill('true')),
      'flows/chain.yaml': flow('chain', [`1${'+1'.repeat(4900)} > 1`]),
      'flows/deep.yaml': flow('deep', [`${'('.repeat(251)}true${')'.repeat(251)}`]),
      'flows/text.yaml': flow('text', [`${'!'.repeat(10_000)}true`]),
    });
    const { findings } = await plugin.report(['lint'], CAPPED);

    expect(messagesByFile(findings.filter(({ file }) => file.startsWith('flows/')))).toEqual({
      'flows/long.yaml': 'steps must be a list of at most 1,000 steps, not a list',
      'flows/deep.yaml': expect.stringMatching(/is not CEL: .*maxDepth \(250\)/),
      'flows/text.yaml': expect.stringMatching(/is over the limit of 10,000 characters$/),
    });
  });

  test('mistakes and missing links are shown up to a number, and a very long hook is not looked into', async () => {
    const hook = (length) => ({
      hooks: [{ type: 'command', command: `bash "$CLAUDE_PLUGIN_ROOT/none.sh" ${'a'.repeat(length)}` }],
    });
    const plugin = project({
      '.claude-plugin/plugin.json': { name: 'a' },
      'plugin-gate.yaml': '',
      'evals/a.yaml': `trace: a\ncases:\n${repeated(5000, (i) => `- { name: c${i}, origin: x }\n`)}`,
      'skills/a/SKILL.md': SKILL + repeated(20_000, (i) => `[a](./${i}.md)\n`),
      'hooks/hooks.json': { hooks: { Stop: [hook(10), hook(20_000)] } },
    });
    const { findings } = await plugin.report(['lint'], CAPPED);
    const countOf = (file) => findings.filter((each) => each.file === file).length;

    expect(['evals/a.yaml', 'skills/a/SKILL.md', 'hooks/hooks.json'].map(countOf)).toEqual([1001, 1, 1]);
    expect(findings.map(({ message }) => message)).toContain(
      'it has more than 1,000 mistakes, and the rest are not shown',
    );
  });

  test('10,000 cases in one file and 1,000 skills are within the limits', async () => {
    const one = (i) => `  - name: c${i}\n    expect: { calls: *calls }\n`;
    const plugin = project({
      '.claude-plugin/plugin.json': { name: 'a' },
      'session.jsonl': SESSION,
      'evals/a.yaml': `trace: session.jsonl\ncases:\n  - { name: first, expect: { calls: &calls { include: [Read] } } }\n${repeated(9999, one)}`,
      ...Object.fromEntries(
        Array.from({ length: 1000 }, (_, i) => [`skills/a${i}/SKILL.md`, SKILL.replace('name: a', `name: a${i}`)]),
      ),
    });
    const { exitCode, plugin: report } = await plugin.report(['check'], CAPPED);

    expect([exitCode, report.evals[0].passed, report.descriptions.items.length]).toEqual([0, 10_000, 1000]);
  });

  test('a glob of more than 1,000 characters is refused', async () => {
    const { exitCode, stderr } = await project({
      'a/SKILL.md': SKILL,
      'plugin-gate.yaml': { ignore: ['a'.repeat(70_000)] },
    }).run(['lint'], CAPPED);

    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/plugin-gate.yaml: a+….* is over the limit of 1,000 characters/),
    ]);
  });
});

// Windows has no such pipes or devices, and no links without privileges.
describe.skipIf(IS_WINDOWS)('what is no file', () => {
  test('a pipe, a device or a loop in place of a tracked file is a finding', async () => {
    const names = ['evals/pipe.yaml', 'evals/device.yaml', 'evals/loop.yaml', 'notes.txt'];
    const plugin = project({ 'plugin-gate.yaml': '', ...Object.fromEntries(names.map((name) => [name, ''])) }).commit();
    names.forEach(plugin.remove);
    const [pipe, device, loop, notes] = names.map(plugin.path);
    [pipe, notes].forEach(pipeAt);
    symlinkSync('/dev/zero', device);
    symlinkSync(loop, loop);
    const { findings } = await plugin.report(['check'], CAPPED);

    expect(messagesByFile(findings)).toEqual({
      'evals/pipe.yaml': 'this is not a regular file',
      'evals/device.yaml': 'this is not a regular file',
      'evals/loop.yaml': 'the file cannot be read (ELOOP)',
    });
  });

  test('links that loop are followed once by a glob, among skills and among subagents', async () => {
    const plugin = project({
      '.claude-plugin/plugin.json': { name: 'a' },
      '.codex-plugin/plugin.json': { name: 'a' },
      'skills/a/SKILL.md': SKILL,
      'commands/a.md': '---\ndescription: Does a.\n---\n',
      'sessions/a.jsonl': SESSION,
      'evals/a.yaml': {
        trace: 'sessions/**/*.jsonl',
        cases: [{ name: 'reads', expect: { calls: { include: ['Read'] } } }],
      },
    });
    for (const folder of ['sessions', 'sessions/a/subagents', 'skills', 'skills/a', 'commands', 'agents']) {
      mkdirSync(plugin.path(folder), { recursive: true });
      for (const name of 'uvwxyz') symlinkSync('.', plugin.path(`${folder}/${name}`));
    }
    const result = await plugin.report(['check'], CAPPED);

    expect(outcomes(result)).toEqual({ reads: 'passed' });
    expect(brief(result.findings.filter(({ severity }) => severity === 'error'))).toEqual([]);
  });
});

test('a recording, a cassette or a turn log over a limit fails its case', async () => {
  const traces = [
    'endless.jsonl',
    'endless.json',
    'values.jsonl',
    'bomb.yaml',
    ...(IS_WINDOWS ? [] : ['pipe', 'device']),
  ];
  const plugin = shop({
    ...Object.fromEntries(traces.map((trace, i) => [`evals/t${i}.yaml`, { trace, cases: [{ name: trace }] }])),
    'evals/ask.yaml': { agent: clerk(), cases: [{ name: 'cassette', input: 'a' }] },
    'values.jsonl': `{"a":${'['.repeat(20 * MIB)}\n${'{}'.repeat(20 * MIB)}\n`,
    'bomb.yaml': `history: []\n${bomb('x')}`,
  });
  hollow(plugin, 'endless.jsonl', 80 * MIB, SESSION);
  hollow(plugin, 'endless.json', 80 * MIB, '[{"name": "');
  hollow(plugin, 'evals/cassettes/ask/cassette.jsonl', 65 * MIB);
  if (!IS_WINDOWS) {
    pipeAt(plugin.path('pipe'));
    symlinkSync('/dev/zero', plugin.path('device'));
  }

  expect(outcomes(await plugin.report(['test', '--probe', 'off'], CAPPED))).toEqual({
    'endless.jsonl': 'the recording endless.jsonl has a line or record of more than 64 MiB',
    'endless.json': 'the recording endless.json has a line or record of more than 64 MiB',
    'values.jsonl': 'the recording values.jsonl is in no known format',
    'bomb.yaml': expect.stringMatching(/has a turn log that is over a limit: its aliases expand/),
    ...(!IS_WINDOWS && {
      pipe: 'the recording pipe is not a regular file',
      device: 'the recording device is not a regular file',
    }),
    cassette: 'its recording evals/cassettes/ask/cassette.jsonl is larger than the limit of 64 MiB',
  });
});

test.each([
  ['huge', (folder) => hollow(folder, 'r.json', 65 * MIB), 'is larger than the limit of 64 MiB'],
  ...(IS_WINDOWS ? [] : [['a pipe', (folder) => pipeAt(folder.path('r.json')), 'is not a regular file']]),
  ['deep', (folder) => folder.write({ 'r.json': nested(500_000) }), 'is not a valid report'],
])('a report that is %s is refused', async (_, make, why) => {
  const folder = project();
  make(folder);

  expect(await folder.run(['verify', 'r.json'], CAPPED)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`r.json ${why}`),
  });
});

describe('servers', () => {
  test('endless or intricate output fails its case, and the next case runs', async () => {
    const answer = (field, value) => `{"jsonrpc":"2.0","id":987654,"${field}":${value}}\n`;
    const once = {
      deep: answer('result', `{"content":[],"structuredContent":${nested(100_000)}}`),
      'deep-error': answer('error', `{"message":${nested(100_000)}}`),
      'deep-ping': `{"jsonrpc":"2.0","method":"ping","id":${nested(100_000)}}\n`,
      values: answer('result', `[${'{},'.repeat(4 * MIB)}1]`),
    };
    const endless = {
      line: 'x'.repeat(MIB),
      lines: 'y\n'.repeat(MIB),
      pings: '{"jsonrpc":"2.0","id":1,"method":"ping"}\n'.repeat(999),
    };
    const evalOf = (server, files) => ({
      tool: `${server}.say`,
      cases: [
        ...Object.keys(files).map((file) => ({ name: file, input: { file, endless: file in endless } })),
        { name: `${server} is well` },
      ],
    });
    const { line, ...floods } = endless;
    const run = (server, files, call_timeout) =>
      project({
        'plugin-gate.yaml': { servers: { [server]: wireServer() }, call_timeout },
        'evals/a.yaml': evalOf(server, files),
        ...files,
      }).report(['check'], CAPPED);

    expect(outcomes(await run('s', { ...once, line }))).toEqual({
      deep: expect.stringContaining('gave an answer that is nested more than 100 levels deep'),
      'deep-error': 'it failed: an error with no message',
      'deep-ping': 'passed',
      values: expect.stringContaining('sent a message of more than 2,000,000 values'),
      line: expect.stringContaining('sent a message of more than 16 MiB'),
      's is well': 'passed',
    });
    expect(outcomes(await run('t', floods, '1s'))).toMatchObject({
      lines: expect.stringContaining('did not answer tools/call within 1s'),
      pings: expect.stringContaining('did not answer tools/call within 1s'),
    });
  });

  test("the drill's fake cannot answer without end", async () => {
    const fake = `const piece = Buffer.alloc(65536, 'x');
      require('http').createServer((_, response) => {
        const more = () => response.write(piece, (error) => error || more());
        more();
      }).listen(process.env.PORT, '127.0.0.1');`;
    const plugin = shop({
      'tests/fake.cjs': fake,
      'tests/drill.yaml': {
        fake: { command: 'node', args: ['tests/fake.cjs'] },
        writes: [{ tool: 'acme_shop.refund', input: {}, count: '/count' }],
      },
    });
    const { drill } = (await plugin.report(['check', '--drill-only'], CAPPED)).plugin;

    expect(drill).toMatchObject([{ status: 'failed', reason: expect.stringContaining('which is not a number') }]);
  });

  test('a listing or an event that never ends is cut off', async () => {
    const { url } = await loopback((_, response) => {
      const more = () => response.write(`data: ${'x'.repeat(60_000)}\n`, (error) => error || more());
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      more();
    });
    const servers = { event: { url }, functions: wireServer(500), pages: wireServer(0), size: wireServer(1, MIB) };
    const { findings } = await project({ 'plugin-gate.yaml': { servers } }).report(['check'], CAPPED);

    expect(findings.map(({ message }) => message)).toEqual([
      'server event sent a message of more than 16 MiB',
      'server functions lists more than 10,000 functions',
      'server pages still gives a new cursor after 1,000 pages, so tools/list never ends',
      'server size lists more than 16 MiB of definitions',
    ]);
  });
});
