import { fieldsNamed, oz0ExtrasOf } from '../../plugin/oz0-extras.ts';
import type { Spot } from '../../plugin/source/spot.ts';
import { setTo } from '../../plugin/source/wrong-value.ts';
import type { Problem, Rules } from '../../report/problem.ts';
import type { Check } from '../lint.ts';

export const rules = {
  'field.ineffective': {
    severity: 'warning',
    summary:
      "A field has no effect where it is: a token's `encoding` or `message`, or `permissions` on an ACP harness.",
  },
  'harness.protocol': { severity: 'error', summary: 'A harness has `acp` settings and no `protocol: acp`.' },
} as const satisfies Rules;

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
  const isToken = (holder: Spot) => holder.path.at(-1) === 'token' || holder.at('type').text === 'token';
  const ofTokens = ['encoding', 'message']
    .flatMap((name) => fieldsNamed(name, eventSources))
    .filter(({ parent }) => isToken(parent));
  const acp = harnesses.filter((harness) => harness.at('protocol').text === 'acp');
  return [
    ...[...sizes, ...cpus].flatMap(atLeastOne),
    ...ofTokens.flatMap((spot) => ineffective(spot, 'a token, which is compared as it is')),
    ...acp.flatMap((harness) => ineffective(harness.at('permissions'), 'an ACP harness')),
    ...harnesses.flatMap(missingProtocol),
  ];
};

function atLeastOne(spot: Spot): Problem[] {
  if (typeof spot.value !== 'number' || spot.value >= 1) return [];
  return [
    {
      rule: 'field.value',
      at: spot.valuePlace,
      message: `${spot.label} must be at least 1, not ${spot.value}`,
      ...setTo(spot, 1),
    },
  ];
}

function ineffective(spot: Spot, where: string): Problem[] {
  if (spot.value === undefined) return [];
  return [
    {
      rule: 'field.ineffective',
      at: spot.place,
      message: `${spot.label} has no effect on ${where}`,
      fix: `remove ${spot.label}`,
      edit: { kind: 'remove', spot },
    },
  ];
}

function missingProtocol(harness: Spot): Problem[] {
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
