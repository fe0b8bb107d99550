// The lines of a server's own code that its calls reached, counted inside the real sandbox.
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { pythonServer } from '../support/python-server.js';
import { TEXT, takes, writtenServer } from '../support/written-server.js';

/** A shard's report names the lines, so that those of all shards can be joined. */
async function linesOf(plugin, file) {
  const { lines } = (await plugin.report(['check', '--shard', '1/1'])).plugin;
  const { lines: all, reached } = lines.files.find((each) => each.file === file);
  return { missed: all.filter((line) => !reached.includes(line)), reached };
}

const SCRIPT = `export function price(code) {
  if (code === 'opensesame') {
    return 'free';
  }
  return 'ten';
}
`;
const calling = (module, files, settings) =>
  writtenServer(
    { price: { code: `return (await import('./${module}')).price(args.code);`, inputSchema: takes({ code: TEXT }) } },
    { files, settings },
  );

test('of JavaScript', async () => {
  expect(await linesOf(calling('price.mjs', { 'price.mjs': SCRIPT }), 'price.mjs')).toEqual({
    missed: [3],
    reached: [1, 2, 5],
  });
});

test('of TypeScript, through its source map', async () => {
  const source = `type Code = string;\n\n${SCRIPT.replace('(code)', '(code: Code)')}`;
  const { code } = transformSync(source, { loader: 'ts', sourcemap: 'inline', sourcefile: '../src/price.ts' });
  const plugin = calling('out/price.mjs', { 'src/price.ts': source, 'out/price.mjs': code });
  expect(await linesOf(plugin, 'src/price.ts')).toEqual({ missed: [5], reached: [3, 4, 7] });
});

test('that an eval reached', async () => {
  const cases = [{ name: 'free', input: { code: 'opensesame' }, expect: { contains: 'free' } }];
  const files = { 'price.mjs': SCRIPT, 'evals/price.yaml': { tool: 'shop.price', cases } };
  expect((await linesOf(calling('price.mjs', files), 'price.mjs')).missed).toEqual([]);
});

test('of Python', async () => {
  const plugin = pythonServer({ price: '__import__("price").price("a")' });
  plugin.write({
    'price.py': 'def price(code):\n    if code == "opensesame":\n        return "free"\n    return "ten"\n',
  });
  expect(await linesOf(plugin, 'price.py')).toEqual({ missed: [3], reached: [1, 2, 4] });
});
