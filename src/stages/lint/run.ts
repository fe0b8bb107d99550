import { existsSync } from 'node:fs';
import type { Problem } from '../../core/problem.ts';
import type { Check, LintSubject } from '../../plugin/check.ts';
import type { StageContext } from '../context.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { checks } from './checks.generated.ts';

export async function run({ plugin, command, catalog, references, toolchain }: StageContext): Promise<StageResult> {
  const functions = catalog.functions.filter(({ server }) => plugin.servers.some(({ id }) => id === server));
  const copy = toolchain.copies.of(plugin.dir);
  const wasBuilt = (path: string) => copy !== undefined && !existsSync(path) && existsSync(copy.toCopy(path));
  const found = await runChecks({ plugin, functions, fromFiles: command === 'lint', wasBuilt });
  const unchecked = plugin.parts.flatMap(({ unchecked: reason }) =>
    reason ? skip('lint', 'unknown-format', reason) : [],
  );
  return combine({ problems: [...references.check(plugin), ...found] }, ...unchecked);
}

export async function runChecks(subject: LintSubject): Promise<Problem[]> {
  return (await Promise.all((checks as Check[]).map((check) => check(subject)))).flat();
}
