// What goes wrong for a user before any of the plugin runs.
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { json } from '../support/claude.js';
import { IS_WINDOWS } from '../support/platform.js';
import { project } from '../support/project.js';

const manifest = (name) => json({ name, version: '1.0.0', description: 'Keeps notes.', author: { name: 'A' } });
const skill = (name) => `---\nname: ${name}\ndescription: Tidies notes. Use when they are untidy.\n---\nTidy.\n`;

async function said(repo) {
  const { findings } = await repo.report(['lint']);
  return findings.map(({ severity, rule, file, line, message }) => `${severity} ${rule} ${file}:${line} ${message}`);
}

test("a README's install command names a plugin of the marketplace", async () => {
  const plugins = ['notes', 'tasks'].map((name) => ({ name, source: `./${name}` }));
  const installs = (...names) => names.map((name) => `/plugin install ${name}\n`).join('');
  const repo = project({
    '.claude-plugin/marketplace.json': json({ name: 'desk', owner: { name: 'A' }, description: 'Tools.', plugins }),
    'README.md': installs('notes@desk', 'jotter@desk', 'jotter@elsewhere', 'plugin-name@desk', '<name>@desk'),
    'notes/.claude-plugin/plugin.json': manifest('notes'),
    'tasks/.claude-plugin/plugin.json': manifest('tasks'),
    'tasks/README.md': installs('task@desk'),
  });
  expect(await said(repo)).toEqual([
    'warning readme.install README.md:2 this install command fails, since the marketplace desk has no plugin named jotter',
    'warning readme.install tasks/README.md:1 this install command fails, since the marketplace desk has no plugin named task',
  ]);
});

test.skipIf(IS_WINDOWS)('a skill behind a symbolic link is lost on Windows', async () => {
  const repo = project({
    '.claude-plugin/plugin.json': manifest('notes'),
    'skills/sort/SKILL.md': skill('sort'),
    'skills/tidy/notes.txt': '',
    'shared/tidy.md': skill('tidy'),
  });
  symlinkSync('../../shared/tidy.md', repo.path('skills/tidy/SKILL.md'));
  expect(await said(repo)).toEqual([
    'warning skill.symlink skills/tidy/SKILL.md:1 skills/tidy/SKILL.md is a symbolic link, which git on Windows turns into a text file, so users there do not get tidy',
  ]);
});
