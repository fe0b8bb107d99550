import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { OPTIONS, optionName, optionsOf } from '../../src/gate/options.ts';
import { ROOT } from '../support/project.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const manifest = parse(read('action.yml'));

test('the inputs are the options of check and those of the action alone', () => {
  const names = optionsOf('check').map(([key]) => optionName(key));
  const own = ['path', 'cache', 'merge', 'comment', 'check-run', 'token', 'allow-pull-request-target'];
  expect(Object.keys(manifest.inputs).sort()).toEqual([...own, ...names].sort());
});

test('every input and output is described, and no default overrides plugin-gate.yaml', () => {
  for (const [name, field] of [...Object.entries(manifest.inputs), ...Object.entries(manifest.outputs)]) {
    const fallback = name === 'token' && { default: expect.stringMatching(/^\$\{\{ github\.token \}\}$/) };
    expect(field, name).toEqual({ description: expect.stringMatching(/\w.*\.$/), ...fallback });
  }
});

test('it runs the bundle on Node.js 24 and fits the Marketplace', () => {
  expect(manifest.runs).toEqual({ using: 'node24', main: 'dist/index.js', post: 'dist/post.js' });
  expect(Object.keys(manifest.branding)).toEqual(['icon', 'color']);
  expect(manifest.description.length).toBeLessThan(125);
});

test('the manuals have a row for every input, output and flag', () => {
  for (const name of Object.keys({ ...manifest.inputs, ...manifest.outputs })) {
    expect(read('docs/action.md')).toContain(`\n| \`${name}\` `);
  }
  for (const key of Object.keys(OPTIONS))
    expect(read('docs/cli.md')).toMatch(new RegExp(`^\\| \`--${optionName(key)}[ \`]`, 'm'));
});
