import { expect, test } from 'vitest';
import { READS, serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const OK = { code: "return 'ok';", annotations: READS };
const UNMARKED = { price: OK, get_order: "return 'ok';" };
const SHOP = { command: 'node', args: ['server.mjs'] };
const CHECK = ['check', '--skip', 'smoke'];

const placesOf = ({ findings }, prefix) =>
  findings.filter(({ rule }) => rule.startsWith(prefix)).map(({ rule, file, line }) => `${rule} ${file}:${line}`);

test.each([
  ['hint.missing', UNMARKED],
  ['hint.wrong', { price: OK, delete_order: OK }],
  ['definition.property', { price: OK, total: { ...OK, inputSchema: takes({ 'a b': TEXT }) } }],
  ['probe.oversized', { price: OK, total: { ...OK, code: "return 'word '.repeat(40000);" } }],
])('%s points at the function', async (rule, tools) => {
  expect(placesOf(await writtenServer(tools).report(CHECK), rule)).toEqual([`${rule} server.mjs:6`]);
});

test('test points at the function, and lint, which reads no source, at the server', async () => {
  const shop = writtenServer(UNMARKED);
  expect(placesOf(await shop.report(['test']), 'hint')).toEqual(['hint.missing server.mjs:6']);
  expect(placesOf(await shop.report(['lint']), 'hint')).toEqual(['hint.missing plugin-gate.yaml:2']);
});

test('a broken function points at its source, a removed one does not, and only-new knows an old finding', async () => {
  const shop = writtenServer({ ...UNMARKED, total: OK });
  await shop.run(['test']);
  const stricter = { ...UNMARKED, price: { ...OK, inputSchema: takes({ id: TEXT }) } };
  shop.commit().write({ 'server.mjs': serverSource(stricter, { before: "const gone = 'total';" }) });
  const run = await shop.report([...CHECK, '--base', 'HEAD', '--only-new']);
  expect(placesOf(run, 'hint')).toEqual([]);
  expect(
    run.findings.filter(({ rule }) => rule === 'change.breaking').map(({ subject, file }) => [subject, file]),
  ).toEqual([
    ['shop.price', 'server.mjs'],
    ['shop.total', 'tools.listing.json'],
  ]);
});

test.each([
  ['the server', 'plugin-gate.yaml', 'shop:', 'shop: # plugin-gate-ignore hint.missing'],
  ['the function', 'server.mjs', "  if (name === 'get_order')", '  // plugin-gate-ignore hint.missing\n$&'],
])('a comment at %s silences it, and the verdict follows', async (_, file, from, to) => {
  const shop = writtenServer(UNMARKED, { settings: { rules: { 'hint.missing': 'error' } } });
  const run = await shop.write({ [file]: shop.read(file).replace(from, to) }).report(CHECK);
  expect([run.exitCode, placesOf(run, 'hint')]).toEqual([0, []]);
});

test.each([
  ['its source is ignored', { ignore: ['server.mjs'] }, 1],
  ['two servers list its name', { servers: { shop: SHOP, other: SHOP } }, 2],
])('it stays at the server where %s', async (_, settings, servers) => {
  const { findings } = await writtenServer(UNMARKED, { settings }).report(CHECK);
  const files = findings.filter(({ rule }) => rule === 'hint.missing').map(({ file }) => file);
  expect(files).toEqual(Array(servers).fill('plugin-gate.yaml'));
});
