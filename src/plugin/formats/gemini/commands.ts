import { join, sep } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { readDoc } from '../../../source/read.ts';
import { relativePath } from '../../../util/files.ts';
import type { Component, ReadContext } from '../../plugin.ts';
import { hasShape } from './shape.ts';

/** Only users call them, so none is described to the model. */
export function readCommands({ dir, tree, problems }: ReadContext): Component[] {
  const folder = join(dir, 'commands');
  const files = tree.under(folder + sep).filter((file) => file.endsWith('.toml'));
  return files.map((file) => {
    const root = readDoc(file, problems);
    if (root && root.at('prompt').value === undefined) {
      const table = root.members.find((member) => member.at('prompt').value !== undefined);
      problems.push({
        rule: 'gemini.command',
        at: table?.place ?? startOf(file),
        message: `the command has no prompt${table ? ` outside the table [${table.label}]` : ''}, so Gemini CLI skips it with an error`,
        fix: table ? `remove the line [${table.label}]` : 'add prompt = "…"',
      });
    } else if (root) hasShape(root, 'command', problems);
    return { kind: 'command', name: relativePath(folder, file).slice(0, -'.toml'.length).replaceAll('/', ':'), file };
  });
}
