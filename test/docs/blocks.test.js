// Every code block of the docs is of a kind that some test runs. The YAML and JSON ones are read here, by the product.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { optionName, parseOptions } from '../../src/core/options.ts';
import { blocksOf, PAGES, proseOf, read } from '../support/docs.js';
import { hookFiles } from '../support/hooks.js';
import { brief, example, project } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { casesOf, withUpstream } from '../support/services.js';

const GENERATED = { amplification: 'tools.amplification.json', coverage: 'evals/coverage.json' };

/** JSON has no comment to name its file. */
function jsonFile({ code }) {
  const { schema, rules } = JSON.parse(code);
  return rules ? 'evals/policy.json' : GENERATED[schema?.split('.')[1]];
}

function kindOf({ at, language, code, file }) {
  // test/runner/docs.test.js runs every one of these, and architecture.test.js beside it those of its page.
  if (language === 'sh' || language === 'console') return 'run elsewhere';
  if (language === 'ts' && at.startsWith('docs/architecture.md')) return 'run elsewhere';
  if (language === 'yaml' && code.includes('uses: OWNER/plugin-gate@')) return 'workflow';
  if (file?.startsWith('evals/http/')) return 'answers';
  if ((language === 'yaml' || language === 'json') && file) return 'file';
  return language === 'text' ? 'text' : undefined;
}

const blocks = PAGES.flatMap(blocksOf).map((block) => {
  const named = block.language === 'json' ? { ...block, file: jsonFile(block) } : block;
  return { ...named, kind: kindOf(named) };
});
const ofKind = (wanted) => blocks.filter(({ kind }) => kind === wanted);
const written = ofKind('file').filter(({ file }) => !Object.values(GENERATED).includes(file));
const pageOf = ({ at }) => at.split(':')[0];

test('no block is left untested, but for a diagram, some excerpts of output, and the patterns of some lines and paths', () => {
  expect(ofKind(undefined)).toEqual([]);
  // A block that is only indented, or never closed, would not be seen at all.
  expect(PAGES.filter((page) => /\n\n {4}\S|^[ >]*(```|~~~)/m.test(proseOf(page)))).toEqual([]);
  expect(ofKind('text').map(pageOf).sort()).toEqual([
    'README.md',
    'docs/agents.md',
    'docs/architecture.md',
    'docs/pull-requests.md',
  ]);
});

test.each(ofKind('workflow'))("the workflow at $at uses the action's own inputs and outputs", ({ code }) => {
  const { inputs, outputs } = parse(read('action.yml'));
  // The runner puts true or false in place of a comparison.
  const parsed = parse(code.replace(/\$\{\{.* == .*\}\}/g, 'true'));
  const steps = Array.isArray(parsed) ? parsed : Object.values(parsed.jobs).flatMap((job) => job.steps);
  const given = Object.assign({}, ...steps.filter(({ uses }) => uses.includes('plugin-gate')).map((step) => step.with));
  expect(Object.keys(given).filter((name) => !(name in inputs))).toEqual([]);
  expect((code.match(/(?<=\.outputs\.)[\w-]+/g) ?? []).filter((name) => !(name in outputs))).toEqual([]);
  expect(() => parseOptions('check', (key) => [given[optionName(key)] ?? []].flat().map(String))).not.toThrow();
});

const listingOf = (servers) => ({
  schema: 'plugin-gate.listing.v1',
  servers: Object.entries(servers).map(([name, functions]) => ({
    name,
    functions: functions.map((each) => ({
      name: each,
      description: 'A tool.',
      annotations: { readOnlyHint: each === 'lookup' },
      inputSchema: { type: 'object', properties: {} },
    })),
  })),
});

/** The plugin that the pages speak of, made of the blocks of docs/agents.md, with `block` in the place of its file. */
function filesAround(block, folder) {
  const shop = written.filter((each) => pageOf(each) === 'docs/agents.md');
  const acme = {
    ...Object.fromEntries(shop.map(({ file, code }) => [file, code])),
    'prompts/clerk.md': 'Answer from the order system.',
    'skills/refunds/SKILL.md': '---\nname: refunds\ndescription: The terms. Use before a refund.\n---\n',
    'evals/refund.yaml': { flow: 'acme-refund', policy: 'policy.json', cases: [{ name: 'a', input: {} }] },
    'tools.listing.json': listingOf({ acme_orders: ['lookup', 'refund'] }),
    '../acme-mail/oz0-plugin.yaml': {
      name: 'acme-mail',
      version: '1.0.0',
      tools: [{ id: 'acme_mail', ...scripted() }],
    },
    '../acme-mail/tools.listing.json': listingOf({ acme_mail: ['read'] }),
  };
  const memory = {
    'plugin-gate.yaml': { servers: { memory: scripted() } },
    'tools.listing.json': read('examples/memory-server/tools.listing.json'),
  };
  let around = acme;
  if (block.code.includes('memory.')) around = memory;
  else if (block.code.includes('hook:')) around = hookFiles(['claude'], { PreToolUse: 'true' });
  else if (block.code.includes('acme-search')) around = {};
  const files = { ...around, 'server.mjs': '', 'tests/fake.mjs': '', [block.file]: block.code };
  return Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]);
}

/** Lints each block in a plugin of its own, in one run. */
async function findingsOf(chosen) {
  const folders = chosen.map((_, n) => `${n}/acme-shop`);
  const repo = project(Object.fromEntries(chosen.flatMap((block, n) => filesAround(block, folders[n]))));
  const { report } = await repo.report(['lint', ...folders]);
  return folders.map((folder) => report.plugins.find(({ path }) => path === folder).findings);
}

test('every block that a user would write passes lint, and is refused with a mistake in it', async () => {
  for (const [n, findings] of (await findingsOf(written)).entries()) expect.soft(findings, written[n].at).toEqual([]);
  const broken = written.map((block) => ({ ...block, code: `${block.code}]` }));
  for (const [n, findings] of (await findingsOf(broken)).entries())
    expect.soft(brief(findings).join(), broken[n].at).toContain(`${n}/acme-shop/${broken[n].file}:`);
});

test.each(ofKind('answers'))("the API's answers at $at are replayed", async ({ code }) => {
  const [{ request, response }] = parse(code).exchanges;
  const expected = { equals: `${response.status} ${JSON.stringify(response.json)}` };
  const cases = [{ name: 'a', input: { path: request.url, method: request.method }, expect: expected }];
  const plugin = withUpstream('https://api.example.invalid', cases, { files: { 'evals/http/api/e/a.yaml': code } });
  expect(casesOf(await plugin.report())).toEqual(['a passed']);
});

const shapeOf = (value) => {
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (typeof value !== 'object') return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]));
};

test("the generated files and the coverage finding in the docs are like the product's", async () => {
  const desk = example('refund-desk');
  desk.write({ 'evals/returns.yaml': desk.read('evals/returns.yaml').replace(/ {2}- name: reduced\n.*?\n\n/s, '') });
  const { stdout } = await desk.run(['test', '--coverage']);
  const spaced = (text) => text.replace(/\s+/g, ' ').trim();
  expect(spaced(stdout)).toContain(spaced(ofKind('text').find((each) => pageOf(each) === 'docs/agents.md').code));

  for (const file of Object.values(GENERATED)) {
    const shown = JSON.parse(ofKind('file').find((block) => block.file === file).code);
    const real = desk.json(file);
    expect(shown.schema).toBe(real.schema);
    expect(shapeOf(shown)).toEqual(shapeOf({ ...real, ...(real.uncalled && { uncalled: ['a name'] }) }));
  }
});
