import type { CaseReport, EvalReport, Finding, PluginReport, Report } from '../../core/report.ts';
import type { Rules } from '../../core/rules.ts';
import { placeOf, sum } from '../../core/totals.ts';
import { printable } from '../../util/printable.ts';

interface Test {
  name: string;
  status: CaseReport['status'];
  message?: string;
  body?: string;
  durationMs?: number;
  file?: string;
}

interface Suite {
  name: string;
  tests: Test[];
}

export const recognises = (text: string): boolean => /^\s*(<\?xml[^>]*>\s*)?<testsuites?\b/.test(text);

/** A failed run has a failure, and a run that passed has none. */
export function render(report: Report, rules: Rules): string {
  const suites = report.plugins.flatMap((plugin) => suitesOf(plugin, report, rules));
  const tests = () => suites.flatMap((suite) => suite.tests);
  if (!report.ok && !tests().some(({ status }) => status === 'failed'))
    suites.push({ name: 'plugin-gate', tests: [{ name: 'Verdict', status: 'failed', message: 'the run failed' }] });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'plugin-gate', ...totals(tests()), time: seconds(report.durationMs) })}>`,
    ...suites.flatMap(suiteLines),
    '</testsuites>\n',
  ].join('\n');
}

function suitesOf(plugin: PluginReport, report: Report, rules: Rules): Suite[] {
  const isNameShared = report.plugins.some((other) => other !== plugin && other.name === plugin.name);
  const name = isNameShared ? `${plugin.name} (${plugin.path})` : plugin.name;
  const evals = (plugin.evals ?? []).map((one) => ({
    name: `${name}: eval ${one.name}`,
    tests: one.cases.map((result) => caseTest(result, one, plugin)),
  }));
  return [{ name: `${name}: gates`, tests: gateTests(plugin, rules) }, ...evals];
}

/** A failed case that the eval's threshold allows is skipped: it is no pass, and must not turn a passed run red. */
function caseTest(
  { name, status, reason, durationMs, lastSteps }: CaseReport,
  one: EvalReport,
  plugin: PluginReport,
): Test {
  const test = { name, status, durationMs, file: one.file, message: reason };
  if (status !== 'failed') return test;
  if (one.ok || plugin.ok)
    return { ...test, status: 'skipped', message: `failed, which the gate allows${reason ? `: ${reason}` : ''}` };
  return {
    ...test,
    body: [reason, ...(lastSteps ?? []).map(({ kind, text }) => `${kind}: ${text}`)].join('\n').trim(),
  };
}

/** The rows of the gate table, and then each finding that is not about an eval's case. */
function gateTests(plugin: PluginReport, rules: Rules): Test[] {
  const rows = plugin.gates.map(
    ({ gate, measured, limit, result }): Test => ({
      name: gate,
      status: result === 'warning' ? 'passed' : result,
      message: limit ? `${measured} (limit: ${limit})` : measured,
    }),
  );
  const hasFailedCase = ({ file }: Finding) =>
    plugin.evals?.some((one) => one.file === file && !one.ok && one.cases.some(({ status }) => status === 'failed'));
  const findings = plugin.findings
    .filter(({ severity }) => severity === 'error' || plugin.failOn === 'warning')
    .filter((finding) => !(rules[finding.rule]?.stage === 'evals' && hasFailedCase(finding)))
    .map(
      (finding): Test => ({
        name: `${finding.rule} at ${placeOf(finding)}`,
        status: 'failed',
        file: finding.file,
        message: finding.message,
        body: [finding.message, finding.detail, `fix: ${finding.fix}`].filter(Boolean).join('\n'),
      }),
    );
  return [...rows, ...findings];
}

function suiteLines({ name, tests }: Suite): string[] {
  const time = seconds(sum(tests, ({ durationMs = 0 }) => durationMs));
  return [
    `  <testsuite${attributes({ name, ...totals(tests), time })}>`,
    ...tests.map((test) => `    ${testElement(test, name)}`),
    '  </testsuite>',
  ];
}

function testElement({ name, status, message, body, durationMs = 0, file }: Test, classname: string): string {
  const open = `<testcase${attributes({ name, classname, file, time: seconds(durationMs) })}`;
  if (status === 'passed') return `${open}/>`;
  if (status === 'skipped') return `${open}><skipped${attributes({ message })}/></testcase>`;
  return `${open}><failure${attributes({ message })}>${escapeXml(body ?? message ?? '')}</failure></testcase>`;
}

function totals(tests: Test[]) {
  const having = (wanted: Test['status']) => sum(tests, ({ status }) => Number(status === wanted));
  return { tests: tests.length, failures: having('failed'), errors: 0, skipped: having('skipped') };
}

const seconds = (ms: number): string => (ms / 1000).toFixed(3);

/** XML has no way to write most controls, a lone surrogate, U+FFFE or U+FFFF. */
const escapeXml = (text: string): string =>
  printable(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value)).replaceAll('\n', '&#10;')}"`)
    .join('');
}
