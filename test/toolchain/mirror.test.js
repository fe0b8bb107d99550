import { lstatSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Mirror } from '../../src/toolchain/copy/mirror.ts';
import { project } from '../support/project.js';

test('on Windows, a link to a file is copied as that file, since a junction can only lead to a folder', () => {
  const [from, to] = [project({ 'notes.txt': 'mine', 'folder/a': '' }), project()];
  symlinkSync('notes.txt', from.path('file-link'));
  symlinkSync('folder', from.path('folder-link'));
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  const rules = { isLeftAlone: () => false, linkTarget: (_, written) => written, onFile() {}, afterCopying() {} };
  new Mirror(new Map(), rules).folder(from.dir, to.dir);
  const isLink = (name) => lstatSync(to.path(name)).isSymbolicLink();
  expect([to.read('file-link'), isLink('file-link'), isLink('folder-link')]).toEqual(['mine', false, true]);
});
