import { countLines, joinLines } from '../../core/lines.ts';
import { smokeOutcome } from '../../core/measures.ts';
import type { Finding, GateRow, SmokeReport } from '../../core/report.ts';
import type { GateTable } from '../gate-table.ts';
import type { MergeContext, MergeResult, Stage } from '../stage.ts';

export const stage: Stage = { name: 'smoke', title: 'Calls', load: () => import('./run.ts'), rows, merge };

function rows(table: GateTable): GateRow[] {
  const { smoke = [] } = table.plugin;
  if (smoke.every(({ outcome }) => outcome === 'not-called')) return [];
  // An answer that clients refuse has the same rule wherever it is found.
  const isOfCall = ({ rule, subject }: Finding) =>
    ['server.protocol', 'server.oversized'].includes(rule) && subject !== undefined;
  const findings = [...table.takeStage('smoke'), ...table.take(isOfCall)];
  return [{ ...table.row('Calls', findings), measured: smokeOutcome(smoke) }];
}

/** The primary shard made the calls, and the others' evals may have called more. */
function merge({ merged, parts }: MergeContext): MergeResult {
  const others = parts.flatMap(({ smoke = [] }) => smoke);
  const best = (own: SmokeReport) => {
    const twins = others.filter(({ kind, name }) => kind === own.kind && name === own.name);
    const answered = own.outcome === 'broken' ? undefined : twins.find(({ outcome }) => outcome === 'answered');
    return answered ?? twins.find(({ outcome }) => outcome !== 'not-called') ?? own;
  };
  const lines = countLines(joinLines(parts.flatMap((part) => part.lines?.files ?? [])));
  return { sections: { smoke: merged.smoke?.map(best), lines: lines && { ...lines, changed: merged.lines?.changed } } };
}
