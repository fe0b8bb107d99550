import { hash } from 'node:crypto';
import type { Finding, Report } from '../../core/report.ts';
import type { Rule, Rules } from '../../core/rules.ts';
import { allFindings } from '../../core/totals.ts';
import { isObject, tryJson } from '../../util/json.ts';
import { clip, clipMiddle, printable } from '../../util/printable.ts';
import { count } from '../../util/text.ts';
import { renderJson } from '../json.ts';

/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;
const LONGEST_PART = 1000;

export function recognises(text: string): boolean {
  const data = tryJson(text);
  return isObject(data) && data.version === '2.1.0' && Array.isArray(data.runs);
}

export function render(report: Report, rules: Rules): string {
  const all = allFindings(report);
  const findings = all.slice(0, MOST_RESULTS);
  const ids = [...new Set(findings.map(({ rule }) => rule))].sort();
  const fingerprintOf = fingerprinter();
  const leftOut = `Left out: ${count(all.length - findings.length, 'finding')}. The JSON report has them all.`;
  const notes = all.length > findings.length ? [{ level: 'warning', message: { text: leftOut } }] : [];
  const run = {
    tool: {
      driver: { name: 'plugin-gate', semanticVersion: report.version, rules: ids.map((id) => describeRule(id, rules)) },
    },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notes }],
    columnKind: 'utf16CodeUnits',
    results: findings.map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: ids.indexOf(finding.rule),
      level: finding.severity,
      message: { text: messageOf(finding) },
      locations: [locationOf(finding)],
      partialFingerprints: underBothKeys(fingerprintOf(finding)),
    })),
  };
  return renderJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}

function describeRule(id: string, rules: Rules) {
  // A merged report may hold a rule of another version.
  const { summary = id, severity }: Partial<Rule> = rules[id] ?? {};
  const description = { text: summary };
  return {
    id,
    shortDescription: description,
    fullDescription: description,
    help: description,
    defaultConfiguration: { level: severity },
  };
}

function messageOf({ message, detail, fix }: Finding): string {
  const parts = [
    clip(message, LONGEST_PART),
    clipMiddle(detail ?? '', LONGEST_PART),
    clip(`fix: ${fix}`, LONGEST_PART),
  ];
  // In SARIF, [text](target) is a link and {0} is a placeholder.
  return printable(parts.filter(Boolean).join('\n'))
    .replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]')
    .replace(/\{\d+\}/g, '{$&}');
}

function locationOf({ file, line, column }: Finding) {
  // Through a buffer, since a lone surrogate cannot be encoded.
  const uri = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
      region: { startLine: line, startColumn: column },
    },
  };
}

/** GitHub's code scanning tells alerts apart by `primaryLocationLineHash` alone. */
function underBothKeys(fingerprint: string) {
  return { 'pluginGate/v1': fingerprint, primaryLocationLineHash: fingerprint };
}

/** Lines and figures are left out, so that an alert stays the same alert when they change. Repeats are numbered. */
function fingerprinter(): (finding: Finding) => string {
  const seen = new Map<string, number>();
  return ({ rule, file, message }) => {
    const identity = [rule, file, message.replace(/\bx?\d[\d,.]*/g, '#')].join('\0');
    const digest = hash('sha256', identity).slice(0, 32);
    const repeat = (seen.get(digest) ?? 0) + 1;
    seen.set(digest, repeat);
    return `${digest}:${repeat}`;
  };
}
