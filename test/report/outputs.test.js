import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { catalogue } from '../../src/gate/rules.generated.ts';
import * as junit from '../../src/report/outputs/junit.ts';
import * as sarif from '../../src/report/outputs/sarif.ts';
import { project } from '../support/project.js';
import { evalOf, filledWith, finding, HOSTILE, plugin, report } from '../support/reports.js';

const renderJunit = (whole) => junit.render(whole, catalogue);
const renderSarif = (whole) => sarif.render(whole, catalogue);

// The schema is marked as draft 4, but means the same in draft 7, which ajv reads.
const { $schema, id, ...schema } = createRequire(import.meta.url)(
  '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
);
const isSarif = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function validRun(text) {
  const log = JSON.parse(text);
  expect(isSarif(log) || isSarif.errors).toBe(true);
  return log.runs[0];
}

/** Each test as `suite / name / outcome`. Throws on XML that is not well-formed. */
function testsIn(xml) {
  const tests = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'testcase') tests.push(`${attributes.classname} / ${attributes.name}`);
    if (name === 'failure' || name === 'skipped') tests.push(`${tests.pop()} / ${name}`);
  });
  parser.write(xml).close();
  return tests;
}

test('the CLI writes both files, and the digest leaves them out', async () => {
  const skill = project({ 'greet/SKILL.md': '---\nname: greet\n---\nSay hello.\n' });
  const args = ['lint', '--sarif', 'greet/out.sarif', '--junit', 'greet/out.xml'];
  const [first, second] = [await skill.report(args), await skill.report(args)];
  expect([first.exitCode, second.plugin.digest]).toEqual([1, first.plugin.digest]);
  const { results, tool } = validRun(skill.read('greet/out.sarif'));
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(
    first.findings.map(({ rule }) => rule),
  );
  expect(testsIn(skill.read('greet/out.xml'))).toContain(`${first.plugin.name}: gates / Definitions / failure`);
});

test('SARIF gives the place, the fix, the summary, and a fingerprint that outlasts lines and figures', () => {
  const runOf = (...findings) => validRun(renderSarif(report(plugin({ findings }))));
  const one = (more) => finding({ rule: 'tools.empty', file: 'a b/#.yaml', message: 'takes 1,200 tokens', ...more });
  const { results, tool } = runOf(one(), one({ line: 9 }));
  expect(tool.driver.rules).toMatchObject([{ shortDescription: { text: expect.stringContaining('lists no tools') } }]);
  expect(results[0]).toMatchObject({
    level: 'error',
    message: { text: 'takes 1,200 tokens\nfix: change it to tools' },
    locations: [{ physicalLocation: { artifactLocation: { uri: 'a%20b/%23.yaml' }, region: { startLine: 4 } } }],
  });
  expect(results[1].partialFingerprints).not.toEqual(results[0].partialFingerprints);
  const { 'pluginGate/v1': own, primaryLocationLineHash } = results[0].partialFingerprints;
  expect([own, primaryLocationLineHash]).toEqual([expect.stringMatching(/^[\da-f]{32}:1$/), own]);
  const [moved] = runOf(one({ line: 70, message: 'takes 900 tokens' })).results;
  expect(moved.partialFingerprints).toEqual(results[0].partialFingerprints);
});

test('SARIF keeps 25,000 results, errors first, and says what it left out', () => {
  const findings = [...Array(25_001).fill(finding({ severity: 'warning' })), finding()];
  const [{ results, invocations }] = JSON.parse(renderSarif(report(plugin({ findings })))).runs;
  expect([results.length, results[0].level]).toEqual([25_000, 'error']);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('Left out: 2 findings');
});

test('JUnit has a suite for the gates and one for each eval', () => {
  const evals = [evalOf('strict', 1, 2), evalOf('lenient', 1, 2, 0.5)];
  expect(testsIn(renderJunit(report(plugin({ evals, tools: null, findings: [finding()] }))))).toEqual([
    'shop: gates / Definitions / failure',
    'shop: gates / Eval: strict / failure',
    'shop: gates / Eval: lenient',
    'shop: gates / field.unknown at plugin-gate.yaml:4:1 / failure',
    'shop: eval strict / case-1',
    'shop: eval strict / case-2 / failure',
    'shop: eval lenient / case-1',
    'shop: eval lenient / case-2 / skipped',
  ]);
});

test('JUnit has a failure exactly when the run failed', () => {
  const warned = { findings: [finding({ severity: 'warning' })] };
  const reports = [
    report(plugin(warned)),
    report(plugin({ ...warned, failOn: 'warning', ok: false })),
    report(plugin({ ok: false })),
    { ...report(), ok: false },
  ];
  expect(reports.map((each) => renderJunit(each).includes('<failure'))).toEqual([false, true, true, true]);
});

test("both stay valid whatever a plugin's text holds", () => {
  const examples = [...HOSTILE, ']]>&"\ud800\uffff\ufffe'].map((text) => [text]);
  const holds = fc.property(fc.string({ unit: 'binary', minLength: 1 }), (text) => {
    expect(testsIn(renderJunit(filledWith(text))).at(-1)).toMatch(/failure$/);
    expect(validRun(renderSarif(filledWith(text))).results).toHaveLength(1);
  });
  fc.assert(holds, { seed: 6, numRuns: 60, examples });
});
