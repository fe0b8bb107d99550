import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pluginFiles, standIn } from '../oz0/stand-in.js';
import { mirror, sha256 } from '../support/loopback.js';
import { project, tempDir } from '../support/project.js';

test('oz0 runs from a zip archive, and half of one is refused', async () => {
  const oz0 = standIn();
  execFileSync('python3', ['-m', 'zipfile', '-c', 'oz0.zip', 'bin'], { cwd: oz0.home.dir });
  const whole = readFileSync(oz0.home.path('oz0.zip'));
  const files = { '/whole.zip': whole, '/half.zip': whole.subarray(0, whole.length / 2) };
  const { url } = await mirror(files);
  const check = (path) =>
    project(pluginFiles()).run([
      'check',
      '--oz0',
      url + path,
      '--oz0-sha256',
      sha256(files[path]),
      '--cache-dir',
      tempDir(),
    ]);

  expect(await check('/half.zip')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Could not unpack the oz0 download'),
  });
  expect(oz0.calls()).toEqual([]);
  expect((await check('/whole.zip')).exitCode).toBe(0);
  expect(oz0.calls()).toHaveLength(2);
});
