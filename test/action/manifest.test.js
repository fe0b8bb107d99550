import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { optionName, optionsOf } from '../../src/core/options.ts';
import { read } from '../support/docs.js';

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
  expect(manifest.runs).toEqual({
    using: 'node24',
    main: 'dist/index.js',
    post: 'dist/post.js',
    'post-if': '!cancelled()',
  });
  expect(Object.keys(manifest.branding)).toEqual(['icon', 'color']);
  expect(manifest.description.length).toBeLessThan(125);
});
