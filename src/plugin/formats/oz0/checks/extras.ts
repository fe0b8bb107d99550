import type { Problem } from '../../../../core/problem.ts';
import { defineRules, error, warning } from '../../../../core/rules.ts';
import type { SourceNode } from '../../../../source/node.ts';
import { setTo } from '../../../../source/wrong-value.ts';
import type { Check } from '../../../check.ts';
import { fieldsNamed, oz0ExtrasOf } from '../extras.ts';

export const rules = defineRules('lint', {
  'field.ineffective': warning(
    "A field has no effect where it is: a token's `encoding` or `message`, or `permissions` on an ACP harness.",
  ),
  'harness.protocol': error('A harness has `acp` settings and no `protocol: acp`.'),
});

export const check: Check = ({ plugin }) => {
  const extras = oz0ExtrasOf(plugin);
  if (!extras) return [];
  const { eventSources, harnesses, containers } = extras;
  const sizes = [
    ...['max_body_kb', 'max_age_s'].flatMap((name) => fieldsNamed(name, eventSources)),
    ...['memory_mb', 'disk_mb', 'pids'].flatMap((name) => fieldsNamed(name, containers)),
  ];
  // A share of a processor is a limit too.
  const cpus = fieldsNamed('cpus', containers).filter(({ value }) => Number(value) <= 0);
  const isToken = (holder: SourceNode) => holder.path.at(-1) === 'token' || holder.at('type').text === 'token';
  const ofTokens = ['encoding', 'message']
    .flatMap((name) => fieldsNamed(name, eventSources))
    .filter(({ parent }) => isToken(parent));
  const acp = harnesses.filter((harness) => harness.at('protocol').text === 'acp');
  return [
    ...[...sizes, ...cpus].flatMap(atLeastOne),
    ...ofTokens.flatMap((node) => ineffective(node, 'a token, which is compared as it is')),
    ...acp.flatMap((harness) => ineffective(harness.at('permissions'), 'an ACP harness')),
    ...harnesses.flatMap(missingProtocol),
  ];
};

function atLeastOne(node: SourceNode): Problem[] {
  if (typeof node.value !== 'number' || node.value >= 1) return [];
  return [
    {
      rule: 'field.value',
      at: node.valuePlace,
      message: `${node.label} must be at least 1, not ${node.value}`,
      ...setTo(node, 1),
    },
  ];
}

function ineffective(node: SourceNode, where: string): Problem[] {
  if (node.value === undefined) return [];
  return [
    {
      rule: 'field.ineffective',
      at: node.place,
      message: `${node.label} has no effect on ${where}`,
      fix: `remove ${node.label}`,
      edit: { kind: 'remove', node },
    },
  ];
}

function missingProtocol(harness: SourceNode): Problem[] {
  const protocol = harness.at('protocol');
  if (harness.at('acp').value === undefined || protocol.text === 'acp') return [];
  const remedy =
    protocol.value === undefined
      ? { fix: 'add protocol: acp', edit: setTo(protocol, 'acp').edit }
      : { fix: 'set protocol to acp, or remove acp' };
  return [
    {
      rule: 'harness.protocol',
      at: harness.at('acp').place,
      message: `${harness.label} has acp settings, but its protocol is not acp`,
      ...remedy,
    },
  ];
}
