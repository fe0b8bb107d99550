import { realpathSync } from 'node:fs';
import type { Problem } from '../core/problem.ts';
import type { Fixed } from '../core/report.ts';
import { runStages } from '../gate/check-plugin.ts';
import { applySettings } from '../gate/findings.ts';
import type { Run } from '../gate/plugin-run.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { type Edit, sourceOf } from '../source/edit.ts';
import { applyEdits } from '../source/fix/apply.ts';
import { isInside, relativePath, writeAtomic } from '../util/files.ts';

interface Fixable {
  plugin: Plugin;
  problem: Problem;
  edit: Edit;
}

/** Fixes what can be fixed and reads the plugins again, until a round changes nothing. Gives the fixes by plugin folder. */
export async function fixPlugins(discover: () => Plugin[], run: Run): Promise<Map<string, Fixed[]>> {
  const fixed = new Map<string, Fixed[]>();
  // Two fixes that undo each other must not go on for ever.
  const seen = new Set<string>();
  for (let changed = true; changed; ) {
    changed = false;
    for (const [file, fixables] of await fixablesByFile(discover(), run)) {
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
        fixed.set(plugin.dir, [...(fixed.get(plugin.dir) ?? []), entry]);
      }
    }
  }
  return fixed;
}

async function fixablesByFile(plugins: Plugin[], run: Run): Promise<Map<string, Fixable[]>> {
  const byFile = new Map<string, Fixable[]>();
  for (const plugin of plugins) {
    for (const problem of applySettings((await runStages(plugin, run)).problems, plugin)) {
      const { edit } = problem;
      const file = edit && sourceOf(edit).file;
      // A link must not lead an edit out of the repository.
      if (!edit || !file || ![plugin.root, plugin.dir].some((dir) => isInside(dir, realpathSync(file)))) continue;
      byFile.set(file, [...(byFile.get(file) ?? []), { plugin, problem, edit }]);
    }
  }
  return byFile;
}
