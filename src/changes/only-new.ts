// Tells the findings that a change introduced from those that the base had already.
import { basename, join } from 'node:path';
import type { Finding, PluginReport } from '../core/report.ts';
import type { Rules } from '../core/rules.ts';
import { GENERATED } from '../plugin/digest.ts';
import { isFile, readIfExists } from '../util/files.ts';

/** Findings, and the folder that their paths start at. */
export interface Found {
  root: string;
  findings: Finding[];
}

/** Each old finding excuses one of today's, so a second copy of an old mistake is new. */
export function newFindings(report: PluginReport, root: string, old: Found, rules: Rules): Finding[] {
  const said = ({ rule, severity, message }: Finding, from: string) =>
    [rule, severity, message.replaceAll(from, '').replace(/(\.\w+:|\b(?:line|column) )\d+(:\d+)?/g, '$1')].join('\0');
  const inFile = (finding: Finding, from: string) => `${said(finding, from)}\0${finding.file}`;
  const lineOf = lineReader();
  const onLine = (finding: Finding, from: string) => `${inFile(finding, from)}\0${lineOf(finding, from)}`;
  // Its file was renamed, or it is a function's: lint puts those in the generated files, and a run at the server.
  const mayHaveMoved = ({ file }: Finding) =>
    basename(file) === GENERATED.listing || basename(file) === GENERATED.amplification || !isFile(join(root, file));

  const unused = new Set(old.findings);
  const fresh = new Set(report.findings);
  const candidates = report.findings.filter((finding) => !isBreakage(finding, report, rules));
  for (const keyOf of [onLine, inFile, said]) {
    const waiting = new Map<string, Finding[]>();
    for (const finding of unused) {
      if (keyOf === said && !mayHaveMoved(finding)) continue;
      const key = keyOf(finding, old.root);
      waiting.set(key, [...(waiting.get(key) ?? []), finding]);
    }
    for (const finding of candidates) {
      const twin = fresh.has(finding) && waiting.get(keyOf(finding, root))?.shift();
      if (!twin) continue;
      unused.delete(twin);
      fresh.delete(finding);
    }
  }
  return [...fresh];
}

/** A failed eval or drill, or a broken server, however long it has been so. */
function isBreakage(finding: Finding, { evals }: PluginReport, rules: Rules): boolean {
  if (finding.severity !== 'error') return false;
  const isOfFailedEval = evals?.some(({ ok, file }) => !ok && file === finding.file);
  return isOfFailedEval || ['servers', 'evals', 'drill'].includes(rules[finding.rule]?.stage ?? '');
}

function lineReader(): (finding: Finding, root: string) => string {
  const files = new Map<string, string[]>();
  return ({ file, line }, root) => {
    const path = join(root, file);
    if (!files.has(path)) files.set(path, (readIfExists(path) ?? '').split('\n'));
    return files.get(path)?.[line - 1]?.trim() ?? '';
  };
}
