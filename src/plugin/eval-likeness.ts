// Tells our evals from other tools' files by what they hold. Many tools keep theirs in evals/, and call them cases.
import type { SourceNode } from '../source/node.ts';
import { isObject } from '../util/json.ts';
import { isTypo } from '../util/text.ts';

export const TARGETS = ['agent', 'flow', 'tool', 'trace', 'hook'] as const;

const EVAL_FIELDS = [...TARGETS, '$schema', 'description', 'threshold', 'policy', 'isolate', 'volatile', 'cases'];
const CASE_FIELDS = ['name', 'description', 'input', 'origin', 'expect'];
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

/** For `evals/NAME.yaml`, the usual place: a target and cases are enough. */
export function likenessInPlace(node: SourceNode | undefined, { usesGate, ownsFolder, names }: Owner): Likeness {
  if (!node || ownsFolder) return { isEval: true };
  const hasTarget = fieldLike(node, TARGETS) !== undefined;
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

/** For any other file: it also has no field that is not ours, give or take a slip of the pen. */
export function likenessElsewhere(node: SourceNode, { usesGate, names }: Owner): Likeness {
  const target = fieldLike(node, TARGETS);
  const cases = fieldLike(node, ['cases'])?.items ?? [];
  const expects = cases.map((one) => one.at('expect'));
  const strangeAtTop = strangeFields(node, EVAL_FIELDS);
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
  if (isObject(target.value)) return isTypo(key, 'agent');
  return target.text !== undefined && (usesGate || !isAmong(key, ['agent', 'flow']));
}

function isNamed({ label, text }: SourceNode, name: string): boolean {
  return isTypo(label, 'tool') ? (text?.startsWith(`${name}.`) ?? false) : text === name;
}

/** Whether a text is worth parsing. A folder of another tool's results can be large. */
export const mayBeEval = (text: string): boolean =>
  /\b(agent|flow|tool|trace|hook|expect)\b/i.test(text) && /\b(cases?|expect)["']? {0,9}:/i.test(text);

/** For a text that does not parse. */
export const hasEvalKeys = (text: string): boolean =>
  [TARGETS.join('|'), 'cases', 'name'].every((keys) => new RegExp(`(^|[\\s{,])"?(${keys})"?:`).test(text));
