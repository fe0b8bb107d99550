// Tells our evals from other tools' files by what they hold. Many tools keep theirs in evals/, and call them cases.
import type { SourceNode } from '../source/node.ts';
import { isObject } from '../util/json.ts';
import { isTypo } from '../util/text.ts';

const PLAIN_TARGETS = ['agent', 'flow', 'tool', 'trace', 'hook'] as const;
/** Many tools have a field `prompt`, so these two are a sign of ours only where they name one of the plugin's servers. */
const OFFER_TARGETS = ['prompt', 'resource'] as const;
export const TARGETS = [...PLAIN_TARGETS, ...OFFER_TARGETS] as const;
export type TargetKind = (typeof TARGETS)[number];

const EVAL_FIELDS = [...PLAIN_TARGETS, '$schema', 'description', 'threshold', 'policy', 'isolate', 'volatile', 'cases'];
const CASE_FIELDS = ['name', 'description', 'input', 'origin', 'files', 'env', 'expect'];
const MATCHERS = [
  'status',
  'error_contains',
  'contains',
  'not_contains',
  'equals',
  'matches',
  'schema',
  'approvals',
  'calls',
  'max_tokens',
  'decision',
  'steps',
  'snapshot',
  'requests',
];

/** What is known of the plugin that the file lies in. */
export interface Owner {
  /** It is in the oz0 format or has a plugin-gate.yaml, so its author knows of our evals. */
  usesGate: boolean;
  /** In the oz0 format, every YAML file at the top of evals/ is an eval. */
  ownsFolder: boolean;
  /** The names of its servers, agents and flows. */
  names: string[];
}

/** `doubt` says why a file that may be meant as an eval is not taken for one. */
export type Likeness = { isEval: boolean; doubt?: string };

const isAmong = (key: string, fields: readonly string[]): boolean =>
  fields.includes(key) || fields.some((field) => isTypo(key, field));

const fieldLike = (node: SourceNode, fields: readonly string[]): SourceNode | undefined =>
  node.entries.find(([key]) => isAmong(key, fields))?.[1];

const strangeFields = (node: SourceNode, fields: readonly string[]): SourceNode[] =>
  node.entries.filter(([key]) => !isAmong(key, fields)).map(([, field]) => field);

function targetIn(node: SourceNode, names: string[]): SourceNode | undefined {
  const offer = OFFER_TARGETS.map((key) => node.at(key)).find((field) => names.some((name) => isNamed(field, name)));
  return fieldLike(node, PLAIN_TARGETS) ?? offer;
}

/** For `evals/NAME.yaml`, the usual place: a target and cases are enough. */
export function likenessInPlace(node: SourceNode | undefined, { usesGate, ownsFolder, names }: Owner): Likeness {
  if (!node || ownsFolder) return { isEval: true };
  const hasTarget = targetIn(node, names) !== undefined;
  const hasCases = fieldLike(node, ['cases']) !== undefined;
  if (usesGate) return { isEval: hasTarget || hasCases || hasSignOfOurs(node, names) };
  if (hasTarget === hasCases) return { isEval: hasCases };
  return { isEval: false, doubt: hasCases ? 'has no target' : 'has no cases' };
}

/** With neither a target nor cases, it may still be a failed try at an eval, or a policy that no eval names. */
function hasSignOfOurs(node: SourceNode, names: string[]): boolean {
  if (node.value === null || node.at('rules').value !== undefined) return true;
  const namesOwn = node.members.some(({ text = '' }) => names.some((name) => text.startsWith(`${name}.`)));
  return namesOwn || /\bexpect:/.test(node.doc.source.text);
}

/** For any other file: it also has no field that is not ours, apart from typos. */
export function likenessElsewhere(node: SourceNode, { usesGate, names }: Owner): Likeness {
  const target = targetIn(node, names);
  const cases = fieldLike(node, ['cases'])?.items ?? [];
  const expects = cases.map((one) => one.at('expect'));
  const strangeAtTop = strangeFields(node, EVAL_FIELDS).filter(({ label }) => label !== target?.label);
  const [strange] = [
    ...strangeAtTop,
    ...cases.flatMap((one) => strangeFields(one, CASE_FIELDS)),
    ...expects.flatMap((expect) => strangeFields(expect, MATCHERS)),
  ];
  const hasCases = cases.some(({ value }) => isObject(value));
  if (target && hasCases && !strange && canBeTarget(target, usesGate)) return { isEval: true };

  const namesOwn = target !== undefined && names.some((name) => isNamed(target, name));
  const hasMatcher = expects.some((expect) => fieldLike(expect, MATCHERS));
  const isNear = usesGate && hasCases && strangeAtTop.length === 0 && (target ? true : hasMatcher && !strange);
  if (!namesOwn && !isNear) return { isEval: false };
  if (!hasCases) return { isEval: false, doubt: 'has no cases' };
  return { isEval: false, doubt: strange ? `has the unknown field ${strange.label}` : 'has no target' };
}

/** Only an oz0 plugin has agents and flows to name, while other tools name a host's agent so. */
function canBeTarget(target: SourceNode, usesGate: boolean): boolean {
  const key = target.label;
  if (isObject(target.value)) return isTypo(key, 'agent') || (key === 'flow' && callsFunctions(target));
  return target.text !== undefined && (usesGate || !isAmong(key, ['agent', 'flow']));
}

const callsFunctions = (flow: SourceNode): boolean =>
  flow
    .at('steps')
    .items.some((step) => ['tool', ...OFFER_TARGETS].some((key) => /^\S{1,200}\./.test(step.at(key).text ?? '')));

function isNamed({ label, text }: SourceNode, name: string): boolean {
  return isAmong(label, ['tool', ...OFFER_TARGETS]) ? (text?.startsWith(`${name}.`) ?? false) : text === name;
}

/** Whether a text is worth parsing. A folder of another tool's results can be large. */
export const mayBeEval = (text: string): boolean =>
  /\b(agent|flow|tool|trace|hook|prompt|resource|expect)\b/i.test(text) && /\b(cases?|expect)["']? {0,9}:/i.test(text);

/** For a text that does not parse. */
export const hasEvalKeys = (text: string): boolean =>
  [PLAIN_TARGETS.join('|'), 'cases', 'name'].every((keys) => new RegExp(`(^|[\\s{,])"?(${keys})"?:`).test(text));
