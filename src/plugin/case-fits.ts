// What a kind of target asks of a case, beyond the schema.
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { isObject } from '../util/json.ts';
import { unreachable } from '../util/unreachable.ts';
import type { TargetKind } from './eval-likeness.ts';

export function checkCaseFits(kind: TargetKind, node: SourceNode): Problem[] {
  const input = node.at('input');
  const given = input.value ?? undefined;
  const decision = node.at('expect', 'decision');
  if (kind !== 'hook' && decision.value !== undefined)
    return [
      {
        rule: 'field.value',
        at: decision.place,
        message: `${decision.label} only works in an eval of a hook`,
        fix: 'remove it',
      },
    ];
  const steps = node.at('expect', 'steps');
  if (kind !== 'flow' && steps.value !== undefined)
    return [
      {
        rule: 'field.value',
        at: steps.place,
        message: `${steps.label} only works in an eval of a flow`,
        fix: 'remove it',
      },
    ];
  switch (kind) {
    case 'hook':
      return checkHookCase(node);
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
  if (expect.at('approvals').value) fields.push(expect.at('approvals'));
  return fields;
}
