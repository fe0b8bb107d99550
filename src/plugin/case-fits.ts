// What a kind of target asks of a case, beyond the schema.
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { isObject } from '../util/json.ts';
import { unreachable } from '../util/unreachable.ts';
import { checkCaseSetUp } from './case-set-up.ts';
import type { TargetKind } from './eval-likeness.ts';

/** The fields of a case that work with only one kind of target. */
const OF_ONE_KIND = { 'expect.decision': 'hook', 'expect.steps': 'flow', files: 'hook', env: 'hook' };

export function checkCaseFits(kind: TargetKind, node: SourceNode): Problem[] {
  const input = node.at('input');
  const given = input.value ?? undefined;
  for (const [path, onlyKind] of Object.entries(OF_ONE_KIND)) {
    const field = node.at(...path.split('.'));
    if (kind === onlyKind || field.value === undefined) continue;
    const message = `${field.label} only works in an eval of a ${onlyKind}`;
    return [{ rule: 'field.value', at: field.place, message, fix: 'remove it' }];
  }
  switch (kind) {
    case 'hook':
      return [...checkHookCase(node), ...checkCaseSetUp(node)];
    case 'prompt':
    case 'resource':
    case 'tool': {
      if (given === undefined || isObject(given)) return [];
      const message = `${input.label} must be a mapping of the ${kind === 'tool' ? 'function' : kind}'s arguments`;
      return [{ rule: 'field.type', at: input.valuePlace, message, fix: 'write it as input: { NAME: VALUE }' }];
    }
    case 'agent': {
      if (given !== undefined && given !== '') return [];
      const message = `${input.label} is missing`;
      return [{ rule: 'field.missing', at: node.place, message, fix: 'add input: what the agent is asked' }];
    }
    case 'flow':
      return [];
    case 'trace':
      return fieldsAboutJob(node.at('expect')).map((field) => ({
        rule: 'field.value',
        at: field.place,
        message: `${field.label} cannot be checked in a recorded session`,
        fix: 'remove it',
      }));
    default:
      return unreachable(kind);
  }
}

const OF_HOOKS = ['decision', 'contains', 'not_contains', 'matches', 'equals'];

function checkHookCase(node: SourceNode): Problem[] {
  const input = node.at('input');
  if (!isObject(input.value ?? {})) {
    const message = `${input.label} must be a mapping of the event's fields`;
    return [
      {
        rule: 'field.type',
        at: input.valuePlace,
        message,
        fix: 'write it as input: { tool_name: Bash, tool_input: { command: ls } }',
      },
    ];
  }
  return node
    .at('expect')
    .entries.filter(([matcher]) => !OF_HOOKS.includes(matcher))
    .map(([, field]) => ({
      rule: 'field.value',
      at: field.place,
      message: `${field.label} cannot be checked for a hook`,
      fix: `use ${OF_HOOKS.join(', ')}`,
    }));
}

function fieldsAboutJob(expect: SourceNode): SourceNode[] {
  const fields: SourceNode[] = [];
  if (expect.at('status').text === 'failed') fields.push(expect.at('status'));
  for (const name of ['approvals', 'snapshot', 'requests']) if (expect.at(name).value) fields.push(expect.at(name));
  return fields;
}
