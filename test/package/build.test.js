import { hash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { expect, test } from 'vitest';
import { BUILD, project, ROOT } from '../support/project.js';

/** The source in another folder, with a link for its node_modules. */
function sourceCopy() {
  const copy = project().withPackages();
  for (const part of ['src', 'scripts', 'schemas', 'package.json', 'tsconfig.json', 'LICENSE'])
    cpSync(join(ROOT, part), copy.path(part), { recursive: true });
  return copy;
}

function hashesOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file !== 'lib');
  return Object.fromEntries(files.map((file) => [file, hash('sha256', readFileSync(join(folder, file)))]));
}

test('dist/ and the draft are the same bytes, wherever they are built', async () => {
  const copy = sourceCopy();
  const [script, folder] = BUILD.endsWith('dist') ? ['draft.mjs', '.draft'] : ['bundle.mjs', 'dist'];
  await execaNode(copy.path(`scripts/${script}`), { cwd: project().dir });
  expect(hashesOf(copy.path(folder))).toEqual(hashesOf(BUILD));
});

test('an import that cannot be bundled fails the build', async () => {
  const copy = sourceCopy();
  copy.write({ 'src/main.ts': "import 'not-installed';\n" });
  await expect(execaNode(copy.path('scripts/bundle.mjs'))).rejects.toThrow("Could not resolve 'not-installed'");
  expect(copy.has('dist')).toBe(false);
});
