// The small languages that are parsed by hand.
import { expect, test } from 'vitest';
import { asFault } from '../../src/core/fault.ts';
import { findPlugins } from '../../src/gate/find-plugins.ts';
import { Journal } from '../../src/jobs/journal.ts';
import { readLines } from '../../src/oz0/lines.ts';
import { budgetProblems, findingProblems, probeProblems } from '../../src/oz0/problems.ts';
import { CelError, fill } from '../../src/plugin/cel.ts';
import { checkLinks } from '../../src/plugin/formats/skills/links.ts';
import { commandLaunch } from '../../src/plugin/server.ts';
import { simpleCommands, withQuoted } from '../../src/plugin/shell/commands.ts';
import { parseMarkdown } from '../../src/source/frontmatter.ts';
import { SourceText } from '../../src/source/text.ts';
import { parseDuration } from '../../src/util/duration.ts';
import { project } from '../support/project.js';
import { jsonl } from '../support/recordings.js';
import { damagedBytes, damagedFile, expectClear, fuzz, oneOf } from './mutations.js';

const fuzzText = (samples, outcomes, parse, runs = 400) =>
  fuzz(runs, outcomes, (how, show) => {
    const text = damagedBytes(oneOf(samples, how.pick), how).toString();
    show(text);
    return parse(text);
  });

const expectPlaced = (problems) => {
  for (const { at, fix } of problems)
    expect([at.line >= 1, at.column >= 1, Number.isSafeInteger(at.line), fix !== '']).not.toContain(false);
};

test('a duration is a time that a timer can wait, or nothing', () =>
  fuzzText(['500ms', '1h30m', '0.25s', '99999999999999999999h'], ['read', 'refused'], (text) => {
    const ms = parseDuration(text);
    if (ms === undefined) return 'refused';
    expect(Number.isInteger(ms) && ms >= 0 && ms < 2 ** 31).toBe(true);
    return 'read';
  }));

test("quoting a hook's root variable adds quotes and nothing else, once", () =>
  fuzzText(
    ['bash ${CLAUDE_PLUGIN_ROOT}/a.sh "b c" \'d\' \\; && $PLUGIN_ROOT/e >&2 | (f) # $(g)'],
    ['quoted', 'kept'],
    (text) => {
      const quoted = withQuoted(text, /^\$\{?(CLAUDE_)?PLUGIN_ROOT\}?$/);
      expect(quoted.replaceAll('"', '')).toBe(text.replaceAll('"', ''));
      expect(simpleCommands(quoted)).toHaveLength(simpleCommands(text).length);
      return quoted === text ? 'kept' : 'quoted';
    },
  ));

test('a command line is a package with a name, or stays a command', () =>
  fuzzText(
    ['npx -y @a/b@1.2.3 --flag', 'uvx --from a[b,c]>=1 d', 'npx --package=a@1 b', 'uvx a==1.0'],
    ['package', 'command'],
    (text) => {
      const [command, ...args] = text.split(' ');
      const launch = commandLaunch(command, { args, env: {}, cwd: '.' });
      if (launch.kind === 'package') expect(launch.name).toMatch(/^[@\w][\w./-]*$/);
      else expect(launch).toMatchObject({ command, args });
      return launch.kind;
    },
  ));

test('frontmatter and links give findings that have a place', () => {
  const { dir } = project();
  const skill =
    '---\nname: a\nb: &c [1, { d: "e" }]\nf: *c\ng: |\n  h\n---\n[a](./a.md#b) `[c](./c.md)`\n```\n[d](scripts/d.sh)\n```\n<!-- e -->\n';
  return fuzzText(
    [skill, skill.replaceAll('\n', '\r\n')],
    ['file.syntax', 'skill.link'],
    (text) => {
      const problems = [];
      const markdown = parseMarkdown(new SourceText(`${dir}/SKILL.md`, text), problems);
      problems.push(...checkLinks(markdown, { dir, format: 'skills' }));
      expectPlaced(problems);
      expect(text.endsWith(markdown.body)).toBe(true);
      return problems[0]?.rule;
    },
    200,
  );
});

test('a template is filled, or is refused as CEL', () =>
  fuzzText(
    [
      'a ${{ input.n + 1 }} ${{ {"a": ["}}"]}.a.map(x, x + input.s) }}',
      '${{ input.s.matches("^a") ? b"c" : duration("1s") }}',
    ],
    ['filled', 'refused'],
    (text) => {
      try {
        JSON.stringify(fill(text, { input: { n: 1, s: 'a' } }));
        return 'filled';
      } catch (error) {
        if (!(error instanceof CelError)) throw error;
        expectClear(error.message);
        return 'refused';
      }
    },
    200,
  ));

test("oz0's lines give findings that have a place, and figures that are numbers", () => {
  const { dir } = project({
    'oz0-plugin.yaml': { name: 'shop', version: '1.0.0', tools: [{ id: 'a', command: 'b' }] },
  });
  const [plugin] = findPlugins({ paths: [], cwd: dir });
  const samples = [
    'warning: oz0-plugin.yaml: tools[0].id: too common\n  fix: rename it\n',
    'error: oz0-plugin.yaml:99999999999999:1: wrong\nfixed: this\n',
    'Tool budget (estimate): agent buyer, about 9,000 of 8,000 tokens per model request',
    'probe find.all: x50.0 (small 8 B, large 400 B, again [8 8] B): it grows',
  ];
  return fuzzText(samples, ['read', 'unread'], (text) => {
    const lines = readLines(text);
    expectPlaced([
      ...findingProblems(lines, plugin, true),
      ...budgetProblems(lines.budgets, plugin),
      ...probeProblems(lines.probes, plugin),
    ]);
    const figures = [
      ...lines.budgets.flatMap(({ tokens, budget }) => [tokens, budget]),
      ...lines.probes.map(({ multiplier }) => multiplier),
    ];
    expect(figures.every(Number.isFinite)).toBe(true);
    return lines.hasUnread ? 'unread' : 'read';
  });
});

test('a journal is refused, or takes a new step and opens again', () => {
  const folder = project();
  const sample = jsonl([
    { schema: 'plugin-gate.journal.v1' },
    ...['a', 'b', 'c'].map((key) => ({ key, answer: { ok: true, text: key } })),
  ]);
  return fuzz(150, ['opened', 'drill.runtime'], async (how, show) => {
    const content = damagedFile('journal.jsonl', sample, how);
    show(String(content));
    const file = folder.write({ journal: content }).path('journal');
    let journal;
    try {
      journal = new Journal(file);
    } catch (error) {
      return asFault(error).rule;
    }
    await journal.step('new', async () => 1);
    expect(await new Journal(file).step('new', async () => 2)).toBe(1);
    return 'opened';
  });
});
