import { HOST_TITLES } from '../../core/hosts.ts';
import { type GateRow, HOST_PARTS, type HostReport } from '../../core/report.ts';
import { count } from '../../util/text.ts';
import type { GateTable } from '../gate-table.ts';
import type { Stage } from '../stage.ts';

export const stage: Stage = { name: 'hosts', title: 'Hosts', load: () => import('./run.ts'), rows };

function rows(table: GateTable): GateRow[] {
  const tested = (table.plugin.hosts ?? []).filter(({ outcome }) => outcome !== 'not-run');
  return tested.map((host) => {
    const title = `${HOST_TITLES[host.name]} ${host.version}`;
    const findings = table.take((finding) => table.stageOf(finding) === 'hosts' && finding.subject === host.name);
    return { ...table.row(title, findings), measured: measuredIn(host) };
  });
}

function measuredIn({ loaded, requestBytes, reason }: HostReport): string {
  if (!loaded) return reason ?? '';
  const parts = HOST_PARTS.flatMap((part) => (loaded[part] ? count(loaded[part], part) : []));
  const added = requestBytes === undefined ? '' : `; adds ${count(requestBytes, 'byte')} to a request`;
  return `loaded ${parts.join(', ') || 'nothing'}${added}`;
}
