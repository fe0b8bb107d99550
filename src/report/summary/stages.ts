import { HOST_TITLES } from '../../core/hosts.ts';
import {
  branchesReached,
  drillOutcome,
  hooksOutcome,
  pointsOf,
  probeOutcome,
  smokeOutcome,
  times,
  worstProbedFirst,
} from '../../core/measures.ts';
import {
  type CoverageReport,
  type DrillReport,
  type HookReport,
  type ProbeReport,
  SMOKE_OUTCOMES,
  type SmokeReport,
} from '../../core/report.ts';
import { count, thousands } from '../../util/text.ts';
import { flowDiagram } from './diagram.ts';
import { code, codeCell, text } from './markdown.ts';
import { type Section, table } from './section.ts';
import { ICONS, resultCell } from './table.ts';

const MOST_DIAGRAMS = 10;
const MOST_UNCALLED = 30;

export function probeSection(probe: ProbeReport[]): Section {
  const titles = ['Function', 'Growth:', 'Small (B):', 'Large (B):', 'Again (B):', 'Note'];
  return {
    title: `Probe: ${probeOutcome(probe)}`,
    body: table(titles, worstProbedFirst(probe), ({ function: name, multiplier, flagged, sizes, reason }) => [
      codeCell(name),
      `${flagged ? `${ICONS.warning}&nbsp;` : ''}${multiplier === null ? 'not measured' : times(multiplier)}`,
      ...(sizes
        ? [thousands(sizes.small), thousands(sizes.large), sizes.again.map(thousands).join(' / ')]
        : ['', '', '']),
      text(reason ?? ''),
    ]),
  };
}

export function smokeSection(smoke: SmokeReport[]): Section {
  const worstFirst = smoke.toSorted((a, b) => SMOKE_OUTCOMES.indexOf(a.outcome) - SMOKE_OUTCOMES.indexOf(b.outcome));
  return {
    title: `Calls: ${smokeOutcome(smoke)}`,
    body: table(['Name', 'Kind', 'Outcome', 'Why'], worstFirst, ({ name, kind, outcome, reason, standIn }) => [
      codeCell(name),
      text(kind),
      `${outcomeCell(outcome)}${standIn ? ', on invented API answers' : ''}`,
      text(reason ?? ''),
    ]),
  };
}

export function hooksSection(hooks: HookReport[]): Section {
  const order = ['broken', 'not-run', 'passed'];
  const worstFirst = hooks.toSorted((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome));
  return {
    title: `Hooks: ${hooksOutcome(hooks)}`,
    body: table(
      ['Event', 'Host', 'Declared at', 'Outcome', 'Why'],
      worstFirst,
      ({ event, host, file, line, outcome, reason }) => [
        codeCell(event),
        text(HOST_TITLES[host] ?? host),
        codeCell(`${file}:${line}`),
        outcomeCell(outcome),
        text(reason ?? ''),
      ],
    ),
  };
}

const outcomeCell = (outcome: string): string =>
  outcome === 'broken' ? `${ICONS.failed}&nbsp;**broken**` : text(outcome).replace('-', '&nbsp;');

export function coverageSection(coverage: CoverageReport): Section {
  const { branches, uncalled, flows } = coverage;
  const unreachedFirst = pointsOf(branches).sort(
    (a, b) => Number(b.unreached.length > 0) - Number(a.unreached.length > 0),
  );
  const points = table(['Decision point', 'Reached', 'Not reached', 'Declared at'], unreachedFirst, (point) => [
    `${point.kind} ${codeCell(point.point)}`,
    point.reached.join(', '),
    point.unreached.length > 0 ? `${ICONS.warning}&nbsp;**${point.unreached.join(', ')}**` : '',
    codeCell(point.place),
  ]);
  const diagrams = flows
    .slice(0, MOST_DIAGRAMS)
    .map((flow) => `Flow ${code(flow.name)}:\n\n${flowDiagram(flow, branches)}`);
  if (flows.length > MOST_DIAGRAMS)
    diagrams.push(`Not drawn: ${count(flows.length - MOST_DIAGRAMS, 'more flow')}.\n\n`);
  const beside = uncalled.length > 0 ? `, ${count(uncalled.length, 'function')} never called` : '';
  return {
    title: `Coverage: ${branchesReached(coverage)}${beside}`,
    body: neverCalled(uncalled) + diagrams.join('') + points,
  };
}

function neverCalled(functions: string[]): string {
  if (functions.length === 0) return '';
  const names = functions.slice(0, MOST_UNCALLED).map((name) => code(name));
  const more = functions.length - names.length;
  return `No case called ${names.join(', ')}${more > 0 ? ` and ${thousands(more)} more` : ''}.\n\n`;
}

export function drillSection(drill: DrillReport[]): Section {
  const failedFirst = drill.toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
  return {
    title: `Drill: ${drillOutcome(drill)}`,
    body: table(['Crashed job', 'Writes:', 'Result'], failedFirst, ({ name, kind, status, writes, reason }) => [
      `${kind} ${codeCell(name)}`,
      writes === null ? 'unknown' : thousands(writes),
      `${resultCell(status)}${reason ? `: ${text(reason)}` : ''}`,
    ]),
  };
}
