import { asFault, Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import type { DrillReport } from '../../core/report.ts';
import { hintOf } from '../../core/tool.ts';
import type { Drill } from '../../plugin/drill.ts';
import type { Fake } from '../../servers/fake.ts';
import type { SourceNode } from '../../source/node.ts';
import { listSome } from '../../util/text.ts';
import { isPrimary, type LiveContext } from '../context.ts';
import { evalContextOf } from '../evals/context.ts';
import { type StageResult, skip } from '../result.ts';
import type { CaseDrill } from './cases.ts';
import { type Drilled, drillWrite } from './write.ts';

/** Crashes each write of tests/drill.yaml, and then each eval case that wrote. */
export async function runDrill(live: LiveContext, drill: Drill, fake: Fake, cases: CaseDrill): Promise<StageResult> {
  const { plugin, options, progress } = live;
  const context = evalContextOf(live);
  const reports: DrillReport[] = [];
  const problems: Problem[] = [];
  const add = async (kind: DrillReport['kind'], name: string, node: SourceNode, work: () => Promise<Drilled>) => {
    progress.working(`${plugin.name}: drilling ${name}`);
    const { writes, fault } = await work().catch((error: unknown) => ({ writes: null, fault: asFault(error) }));
    reports.push({
      name,
      kind,
      status: fault && fault.rule !== 'drill.retry' ? 'failed' : 'passed',
      writes,
      reason: fault?.message,
    });
    if (fault) problems.push(fault.at(node.place, `${kind === 'case' ? 'case ' : ''}${name}: ${fault.message}`));
  };
  for (const write of isPrimary(live) ? drill.writes : []) {
    await add('write', write.tool, write.node, () => drillWrite(context, fake, write));
    const definition = context.pool.functions.get(write.tool)?.definition;
    if (!definition || hintOf(definition.annotations, 'idempotentHint') === true) continue;
    const message = `${write.tool} lacks idempotentHint: true, so a host may not repeat it after a crash`;
    problems.push({
      rule: 'drill.idempotent',
      at: write.node.place,
      message,
      fix: 'make it write only once for each idempotency key, then add idempotentHint: true',
    });
  }
  for (const baseline of cases.baselines) {
    await add('case', `${baseline.suite.name}/${baseline.one.name}`, baseline.one.node, () =>
      cases.crash(baseline, options.drillStep ?? 1),
    );
  }
  // With the evals graded, each of these has its finding there.
  for (const { suite, one, halt } of options.drillOnly ? cases.halted : []) {
    const fault = new Fault('drill.case', `it cannot be drilled: ${halt.message}`, halt.fix, halt.detail);
    await add('case', `${suite.name}/${one.name}`, one.node, async () => ({ writes: null, fault }));
  }
  const { replayed } = cases;
  const reason = `the drill leaves out the cases that replay their steps from evals/steps: ${listSome(replayed, 20)}`;
  return {
    sections: { drill: reports },
    problems,
    ...(replayed.length > 0 && skip('drill', 'nothing-to-run', reason)),
  };
}
