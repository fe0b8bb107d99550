// A cause gets one line, however many places or plugins it shows in.
import { expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { packageFiles } from '../support/published.js';

const MANIFEST = { '.claude-plugin/plugin.json': { name: 'notes' } };
const numbered = (length, make) => Array.from({ length }, (_, index) => make(index));

test('121 remote servers are one warning, and one row for each stage', async () => {
  const servers = numbered(121, (index) => [`s${index}`, { type: 'http', url: `https://s${index}.invalid` }]);
  const { findings, plugin } = await project({ ...MANIFEST, '.mcp.json': Object.fromEntries(servers) }).report();
  const said = 'servers s0, s1, s2, s3 and 117 more were not started: they are remote';
  expect([brief(findings), findings[0].message]).toEqual([['warning server.skipped .mcp.json:2'], said]);
  expect(plugin.skipped.filter(({ code }) => code === 'server-down')).toEqual([
    { stage: 'listing', code: 'server-down', reason: said },
    { stage: 'probe', code: 'server-down', reason: said },
  ]);
});

test('19 dead links in a file are one warning', async () => {
  const links = numbered(19, (index) => `[Page](./${index}.md)\n`).join('');
  const repo = project({ ...MANIFEST, 'skills/a/SKILL.md': `---\nname: a\ndescription: Does it.\n---\n${links}` });
  const { findings } = await repo.report(['lint']);
  expect([brief(findings), findings[0].message]).toEqual([
    ['warning skill.link skills/a/SKILL.md:5'],
    'the skill links to ./0.md, ./1.md, ./2.md, ./3.md and 15 more, which do not exist',
  ]);
});

test('the fault of a package that two plugins run is printed and counted once, and fails both', async () => {
  const files = packageFiles({}, '#!/usr/bin/env node\nmissing();\n');
  const inFolder = Object.entries(files).map(([file, content]) => [`shop/${file}`, content]);
  const repo = project({ 'server.json': files['server.json'], ...Object.fromEntries(inFolder) }).commit();
  const { report } = await repo.report();
  expect(report.plugins.map(({ ok }) => ok)).toEqual([false, false]);
  const { stdout } = await repo.run(['check']);
  expect(stdout.match(/^\S+ error \S+/gm)).toEqual(['shop/server.mjs:2:1: error server.start:']);
  expect(stdout).toContain('It shares 1 finding with a plugin below.');
  expect(stdout).toContain('Failed: 2 of 2 plugins, 1 error');
});
