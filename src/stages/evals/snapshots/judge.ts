// `expect.snapshot`: compares a case's answer with its file, or under `--update` writes that.
import { asFault, Fault } from '../../../core/fault.ts';
import type { Outcome } from '../../../core/trace.ts';
import { TookTooLong } from '../../../system/time-limit.ts';
import { relativePath } from '../../../util/files.ts';
import type { EvalContext } from '../context.ts';
import type { Mismatch } from '../mismatch.ts';
import type { CaseRun } from '../run-eval.ts';
import { diffSnapshot } from './compare.ts';
import { tidy, toContent } from './content.ts';
import { findStem, readSnapshot, toYaml, writeSnapshot } from './file.ts';

/** A file that it writes is added to `written`. */
export function judgeSnapshot(context: EvalContext, run: CaseRun, written: string[]): CaseRun {
  const { outcome } = run.trace;
  // An answer that another matcher refuses is neither worth keeping nor worth a second complaint.
  if (run.halt || !outcome || run.mismatches.length > 0) return run;
  try {
    return { ...run, mismatches: compareOrWrite(context, run, outcome, written) };
  } catch (error) {
    const halt = error instanceof TookTooLong ? new Fault('eval.case', error.message, error.fix) : asFault(error);
    return { ...run, halt };
  }
}

function compareOrWrite(context: EvalContext, run: CaseRun, outcome: Outcome, written: string[]): Mismatch[] {
  const { plugin, options, sources } = context;
  const { suite, one, cassettes } = run;
  const volatile = [...suite.definition.volatile, ...plugin.settings.volatile];
  const file = readSnapshot(findStem(plugin.dir, suite.name, suite.definition, one.name));
  const content = toContent(outcome, context, volatile);
  const given = `${JSON.stringify(one.input)} ${cassettes.http?.storedText}`;
  const isGiven = (value: string) => given.includes(value) || sources.has(value);
  const diff = file.content && diffSnapshot(toYaml(tidy(file.content, volatile)), toYaml(content), isGiven);
  if (file.content && diff === undefined) return [];
  if (file.isOurs && options.update && (context.onlyUpdates?.includes(`${suite.name}/${one.name}`) ?? true)) {
    writeSnapshot(file.path, content);
    written.push(file.path);
    return [];
  }

  const name = relativePath(plugin.dir, file.path);
  const update = suite.allCassettes.command('--update');
  if (file.mistake) {
    const fix = file.isOurs ? `run ${update}` : file.mistake.fix;
    throw new Fault('recording.unreadable', `${name} cannot be read: ${file.mistake.message}`, fix);
  }
  if (!file.content)
    throw new Fault('eval.unrecorded', 'it has no snapshot', `run ${update}, and commit what it writes`);
  const fix = `fix the plugin, or if the new answer is right, run ${update}`;
  return [
    { field: ['snapshot'], reason: `the answer differs from ${name}`, fix, expected: name, actual: diff ?? '', diff },
  ];
}
