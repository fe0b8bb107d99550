// What `npm run lint` says of the imports in a small src/.
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { project, ROOT } from '../support/project.js';

async function refusals(files) {
  const args = ['src', '--config', join(ROOT, 'scripts/layers.mjs'), '--output-type', 'json'];
  const { stdout } = await execa('depcruise', args, { cwd: project(files).dir, preferLocal: true, localDir: ROOT });
  return JSON.parse(stdout)
    .summary.violations.map(({ rule, from }) => `${rule.severity} ${rule.name} ${from}`)
    .sort();
}

const THING = 'export class Thing {}\n';
const importing = (path) => `import { Thing } from '${path}';\nexport const thing = new Thing();\n`;

test('an import goes only to the rows above, be it of a type or dynamic', async () => {
  expect(
    await refusals({
      'src/gate/thing.ts': THING,
      'src/trace/thing.ts': THING,
      'src/core/type.ts': "import type { Thing } from '../gate/thing.ts';\nexport type Things = Thing[];\n",
      'src/core/inline-type.ts': "export type Thing = import('../gate/thing.ts').Thing;\n",
      'src/core/dynamic.ts': "export const load = () => import('../gate/thing.ts');\n",
      'src/toolchain/same-row.ts': importing('../trace/thing.ts'),
      'src/report/above.ts': importing('../gate/thing.ts'),
      'src/commands/allowed.ts': importing('../gate/thing.ts'),
      'src/gate/allowed.ts': importing('./thing.ts'),
    }),
  ).toEqual([
    'error wrong-direction src/core/dynamic.ts',
    'error wrong-direction src/core/inline-type.ts',
    'error wrong-direction src/core/type.ts',
    'error wrong-direction src/report/above.ts',
    'error wrong-direction src/toolchain/same-row.ts',
  ]);
});

test('a folder that is in no row is refused, even if it imports nothing', async () => {
  expect(await refusals({ 'src/extras/thing.ts': THING, 'src/main.ts': importing('./extras/thing.ts') })).toEqual([
    'error in-no-row src/extras/thing.ts',
  ]);
});

test("files may not load each other, but may know each other's types", async () => {
  expect(
    await refusals({
      'src/util/a.ts': importing('./b.ts') + THING,
      'src/util/b.ts': importing('./a.ts') + THING,
      'src/core/a.ts': importing('./b.ts') + THING,
      'src/core/b.ts': `import type { Thing as A } from './a.ts';\nexport type As = A[];\n${THING}`,
    }),
  ).toEqual(['error cycle src/util/a.ts']);
});
