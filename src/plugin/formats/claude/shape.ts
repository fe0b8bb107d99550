import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { validate } from '../../../source/validate.ts';
import { validatorOf } from '../../../util/on-demand.ts';

/** Holds a value against one definition of claude.schema.json. False where that gives an error. */
export function hasShape(node: SourceNode, shape: string, problems: Problem[], unknownFields = 'warning'): boolean {
  const validator = validatorOf(`claude.${shape}`);
  // What is absent has no shape to get wrong.
  if (node.value === undefined || validator(node.value)) return true;
  const errors = validator.errors?.map((error) => ({
    ...error,
    // An unknown field only warns, so it cannot speak for the required one that it misspells.
    parentSchema: { ...error.parentSchema, additionalProperties: true },
  }));
  const found: Problem[] = [];
  validate(
    node,
    Object.assign(() => false, { errors }),
    found,
  );
  const isIgnored = ({ rule }: Problem) => rule === 'field.unknown' && unknownFields === 'warning';
  for (const problem of found) problems.push(isIgnored(problem) ? { ...problem, severity: 'warning' } : problem);
  return found.every(isIgnored);
}

/** Claude Code reads JSON as UTF-8, and only a manifest may open with a byte order mark. */
export function readJson(file: string, problems: Problem[], kind: 'manifest' | 'config'): SourceNode | undefined {
  const root = readDoc(file, problems);
  const source = root?.doc.source;
  if (source && (source.encoding !== 'utf-8' || (source.bom && kind === 'config'))) {
    problems.push({
      rule: 'claude.encoding',
      at: source.placeAt(0),
      message: `Claude Code cannot parse this file: it ${source.encoding === 'utf-8' ? 'opens with a byte order mark' : 'is saved as UTF-16'}`,
      fix: 'save it as UTF-8 with no byte order mark',
      edit: { kind: 'resave', source, as: 'plain-utf-8' },
    });
  }
  return root;
}
