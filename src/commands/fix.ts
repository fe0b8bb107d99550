import { realpathSync } from 'node:fs';
import type { Problem } from '../core/problem.ts';
import type { Fixed, Report } from '../core/report.ts';
import { runEmbedded } from '../gate/check-plugin.ts';
import { findPlugins } from '../gate/find-plugins.ts';
import { beginRun, type GateRequest } from '../gate/request.ts';
import { runGate } from '../gate/run.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { applySettings } from '../plugin/severity.ts';
import { type Edit, sourceOf } from '../source/edit.ts';
import { applyEdits } from '../source/fix/apply.ts';
import type { Run } from '../stages/context.ts';
import { isInside, relativePath, writeAtomic } from '../util/files.ts';

interface Fixable {
  plugin: Plugin;
  problem: Problem;
  edit: Edit;
}

/** `lint --fix`: the report of what is left once the fixes are made, with each plugin's fixes. */
export async function fixAndLint(request: GateRequest): Promise<Report> {
  const started = performance.now();
  const fixed = await fixPlugins(request);
  const report = await runGate(request);
  // A real oz0 makes its own fixes.
  const plugins = report.plugins.map((plugin) => ({ ...plugin, fixed: plugin.fixed ?? fixed.get(plugin.path) ?? [] }));
  return { ...report, plugins, durationMs: Math.round(performance.now() - started) };
}

/** Fixes what can be fixed and reads the plugins again, until a round changes nothing. Gives the fixes by plugin path. */
async function fixPlugins(request: GateRequest): Promise<Map<string, Fixed[]>> {
  const run = beginRun(request);
  const fixed = new Map<string, Fixed[]>();
  // Two fixes that undo each other must not go on for ever.
  const seen = new Set<string>();
  for (let changed = true; changed; ) {
    changed = false;
    for (const [file, fixables] of await fixablesByFile(findPlugins(request), run)) {
      const applied = applyEdits(fixables.map(({ edit }) => edit));
      const content = applied?.source.bytes();
      const state = `${file}\0${content?.toString('latin1')}`;
      if (!applied || !content || seen.has(state)) continue;
      seen.add(state);
      writeAtomic(file, content);
      changed = true;
      for (const { plugin, problem } of fixables.filter(({ edit }) => applied.edits.includes(edit))) {
        const entry = {
          rule: problem.rule,
          file: relativePath(plugin.root, file),
          line: problem.at.line,
          fix: problem.fix,
        };
        const path = relativePath(plugin.root, plugin.dir);
        fixed.set(path, [...(fixed.get(path) ?? []), entry]);
      }
    }
  }
  return fixed;
}

async function fixablesByFile(plugins: Plugin[], run: Run): Promise<Map<string, Fixable[]>> {
  const byFile = new Map<string, Fixable[]>();
  for (const plugin of plugins) {
    const { results } = await runEmbedded({ ...run, plugin });
    for (const problem of applySettings(results.problems, plugin, run.rules)) {
      const { edit } = problem;
      const file = edit && sourceOf(edit).file;
      // A link must not lead an edit out of the repository.
      if (!edit || !file || ![plugin.root, plugin.dir].some((dir) => isInside(dir, realpathSync(file)))) continue;
      byFile.set(file, [...(byFile.get(file) ?? []), { plugin, problem, edit }]);
    }
  }
  return byFile;
}
