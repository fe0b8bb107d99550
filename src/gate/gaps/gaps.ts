// What a run left untested of one plugin. This reads only the report and `Expected`, so that `merge` can use it too.

import type { Expected, ExpectedServer } from '../../core/expected.ts';
import type { Place } from '../../core/problem.ts';
import type { PluginReport, Skipped, SmokeReport } from '../../core/report.ts';
import { verbOf } from '../../core/tool-verbs.ts';
import { serverOf } from '../../util/names.ts';
import { count, excerpt, listSome, thousands } from '../../util/text.ts';

export interface Gap {
  /** The stage to name in `skip`, if that can accept it. */
  stage?: string;
  at: Place;
  what: string;
  fix: string;
  /** None of a server's code ran, or none of the hooks. */
  isTotal?: boolean;
  /** The rule of the finding that says why, if there is one. */
  cause?: string;
}

export function gapsOf(report: PluginReport, expected: Expected): Gap[] {
  const gaps = [
    ...expected.servers.flatMap((server) => serverGap(report, server) ?? []),
    ...hookGaps(report, expected),
    ...report.skipped.flatMap((skip) => skipGap(skip, report, expected) ?? []),
    ...staleGaps(report, expected),
  ];
  return gaps.filter(({ stage = '' }) => !expected.accepted.includes(stage));
}

function serverGap({ smoke = [] }: PluginReport, { id, at, down, isUnsupported }: ExpectedServer): Gap | undefined {
  const gap = { stage: 'smoke', at };
  if (down)
    return { ...gap, isTotal: !isUnsupported, what: `server ${id} did not start`, fix: down.fix, cause: down.rule };
  const listed = smoke.filter(({ name }) => serverOf(name) === id);
  if (listed.length === 0) {
    const what = `server ${id} lists nothing to call`;
    return { ...gap, isTotal: true, what, fix: 'make it list its tools', cause: 'change.empty' };
  }

  // Only some resources and completions are ever asked for.
  const code = listed.filter(({ kind }) => kind === 'tool' || kind === 'prompt');
  const subjects =
    code.length > 0 ? code : listed.filter(({ outcome }, index) => index === 0 || outcome !== 'not-called');
  const tools = subjects.filter(({ kind }) => kind === 'tool');
  const main = tools.length > 0 ? tools : subjects;
  const having = (among: SmokeReport[], ...outcomes: SmokeReport['outcome'][]) =>
    among.filter(({ outcome }) => outcomes.includes(outcome));
  const uncalled = having(subjects, 'not-called');
  const why = `: ${uncalled[0]?.reason}`;
  if (having(main, 'not-called').length === main.length)
    return {
      ...gap,
      isTotal: !isUnsupported,
      what: `no function of server ${id} was called${why}`,
      fix: writeEval(main),
    };
  if (uncalled.length > 0) {
    const names = listSome(
      uncalled.map(({ name }) => excerpt(name, 80)),
      3,
    );
    const what = `${thousands(uncalled.length)} of the ${count(subjects.length, 'function')} of server ${id} got no call (${names})${why}`;
    return { ...gap, what, fix: writeEval(uncalled) };
  }
  // A function that is broken has a finding, and shows that the calls reach the code.
  if (having(main, 'answered', 'broken').length > 0) return undefined;
  const fix = `${writeEval(main)}, and record its API if it has one`;
  return { ...gap, what: `no function of server ${id} answered, so little of its code ran`, fix };
}

/** An eval runs with the user's keys, so the example is of a function that only reads, if there is one. */
function writeEval(subjects: SmokeReport[]): string {
  const { kind, name } =
    subjects.find((each) => verbOf(each.name.replace(/^[^.]*\./, '')) === 'reads') ?? subjects[0] ?? {};
  return `write an eval, such as evals/first.yaml with { ${kind}: ${name}, cases: [{ name: works, input: { … } }] }`;
}

function hookGaps({ hooks = [], findings }: PluginReport, { at, hasHookEvals }: Expected): Gap[] {
  // A hook is listed once for each host, and its code has run if it did for any.
  const ran = new Set(hooks.filter(({ outcome }) => outcome !== 'not-run').map(({ file, line }) => `${file}:${line}`));
  const notRun = hooks.filter(({ outcome, file, line }) => outcome === 'not-run' && !ran.has(`${file}:${line}`));
  const [first] = notRun;
  if (!first) return [];
  // One that was stopped for its time did run, and has a finding.
  const wasStopped = findings.some(({ rule }) => rule === 'hook.slow');
  const isTotal = notRun.length === hooks.length && !hasHookEvals && !wasStopped;
  const which = isTotal
    ? 'no hook ran'
    : `${thousands(notRun.length)} of ${count(hooks.length, 'hook')} did not run to the end`;
  const fix = `give the ${first.event} hook what it lacks, or write an eval for it`;
  return [{ stage: 'hooks', at, isTotal, what: `${which}, since ${first.reason}`, fix }];
}

function skipGap({ stage, code, reason }: Skipped, report: PluginReport, expected: Expected): Gap | undefined {
  const gap = { stage, at: expected.at, what: reason };
  const notTested = `not tested: ${reason}`;
  if (stage === 'package') {
    // The finding of a file that git ignores says why a host's copy cannot start.
    const cause = code === 'unreadable' ? 'entry.ignored' : undefined;
    return { ...gap, what: notTested, fix: 'remove that cause', cause };
  }
  if (stage === 'base') return { ...gap, fix: 'nothing, if this change mends the base; otherwise remove that cause' };
  if (stage === 'smoke' && code === 'too-many') return { ...gap, fix: 'list fewer' };
  if (code === 'outdated')
    return { ...gap, stage: undefined, what: notTested, fix: 'build it again, or set build in plugin-gate.yaml' };
  if (stage === 'listing' && code === 'unreadable' && report.smoke)
    return { ...gap, stage: 'smoke', isTotal: true, fix: 'correct the file that declares them', cause: 'any' };
  if (stage === 'evals' && code === 'withheld')
    return { ...gap, stage: undefined, fix: 'run the gate on pull_request' };
  if (stage === 'lint' && expected.isOfUnknownHost)
    return { ...gap, stage: 'smoke', fix: 'declare its servers under servers in plugin-gate.yaml' };
  const isOfUnloadedHost = stage === 'hosts' && report.hosts?.some(({ outcome }) => outcome === 'not-run');
  if (isOfUnloadedHost && !['not-asked', 'server-down', 'not-safe'].includes(code))
    return { ...gap, stage: undefined, what: notTested, fix: 'remove that cause, or take the host out of load-in' };
  return undefined;
}

function staleGaps(report: PluginReport, { at }: Expected): Gap[] {
  const fix = 'run plugin-gate test --record-stale';
  return listStaleCases(report).map((cases) => ({ at, what: `${cases} did not run`, fix, cause: 'eval.stale' }));
}

/** For each eval that skipped some, such as "2 stale cases of evals/buy.yaml". */
export function listStaleCases({ evals }: PluginReport): string[] {
  // What a pytest suite skips, its author has chosen to.
  const ours = (evals ?? []).filter(({ file }) => !file.endsWith('.py'));
  return ours.flatMap(({ file, cases }) => {
    const skipped = cases.filter(({ status }) => status === 'skipped').length;
    return skipped > 0 ? `${count(skipped, 'stale case')} of ${file}` : [];
  });
}
