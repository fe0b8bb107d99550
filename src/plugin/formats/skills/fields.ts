import { basename, dirname } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isObject } from '../../../util/json.ts';
import { excerpt, listSome, thousands } from '../../../util/text.ts';
import { bareName } from '../../names.ts';
import { EVERY_HOST, judge, type SkillHost, STRICT_HOSTS, type Verdict } from './hosts.ts';

const SPEC_FIELDS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
/** Claude Code's own, of those long enough to tell a misspelling from another word. */
const CLAUDE_FIELDS = [
  'when_to_use',
  'argument-hint',
  'arguments',
  'disable-model-invocation',
  'user-invocable',
  'disallowed-tools',
  'background',
];
/** What the specification demands, and Claude Code and Codex do not. */
const SPEC_ONLY: Verdict = { error: ['agent-plugins'], warning: ['spec', 'oz0'] };
/** Lowercase words of any script. Unicode's classes take milliseconds to build, so the usual name does without. */
const isName = (name: string): boolean =>
  /^[a-z\d]+(-[a-z\d]+)*$/.test(name) || name.split('-').every((word) => /^[\p{Ll}\p{Lm}\p{Lo}\p{N}]+$/u.test(word));

const lengthOf = (text: string) => [...text].length;
const isBlank = ({ value, text }: SourceNode) => value === undefined || value === null || text?.trim() === '';

export function checkFields(fields: SourceNode, hosts: SkillHost[]): Problem[] {
  const misspelt = fields.entries.flatMap(([key, node]) => {
    const meant = meantField(key, fields);
    return meant ? { key, node, meant } : [];
  });
  const ofRequired: Record<string, Problem[]> = {
    name: checkName(fields.at('name'), hosts),
    description: checkDescription(fields.at('description'), hosts),
  };
  const problems = [...Object.values(ofRequired).flat(), ...checkOptional(fields, hosts)];
  for (const { key, node, meant } of misspelt) {
    const fix = `rename ${key} to ${meant}`;
    // One mistake is one finding: a required field that is only misspelt is reported where it stands.
    // The field that was meant is absent, so that is all that its own check can have found.
    const missing = ofRequired[meant]?.[0];
    if (missing) Object.assign(missing, { at: node.place, fix, edit: { kind: 'rename', node, to: meant } });
    else problems.push(unknown(node, `${key} is not a known field, so it has no effect`, fix));
  }
  const foreign = fields.entries.filter(([key]) => !SPEC_FIELDS.includes(key) && !meantField(key, fields));
  if (foreign[0] && hosts.includes('agent-plugins')) {
    const message = `Agent Skills does not define ${listSome(foreign.map(([key]) => key))}, so a strict client skips the skill`;
    problems.push(unknown(foreign[0][1], message, 'move what is not in the specification under metadata'));
  }
  return problems;
}

function unknown(node: SourceNode, message: string, fix: string): Problem {
  return { rule: 'field.unknown', severity: 'warning', at: node.place, message, fix };
}

/** Hosts ignore fields of the author's own, so only a near miss is worth a finding. */
function meantField(key: string, fields: SourceNode): string | undefined {
  const known = [...SPEC_FIELDS, ...CLAUDE_FIELDS];
  if (known.includes(key)) return undefined;
  const room = slipsAllowedIn(key);
  return known.find(
    (field) => fields.at(field).value === undefined && distance(bareName(key), bareName(field)) <= room,
  );
}

function slipsAllowedIn(key: string): number {
  if (key.length < 7) return 0;
  return key.length < 11 ? 1 : 2;
}

function notText(node: SourceNode, hosts: SkillHost[], refuseNumbers: readonly SkillHost[]): Problem[] {
  const error = typeof node.value === 'object' ? EVERY_HOST : refuseNumbers;
  const problem = { at: node.valuePlace, message: `${node.label} must be text`, fix: 'put the value in quotes' };
  return judge(hosts, { error, warning: EVERY_HOST }, { rule: 'field.type', ...problem });
}

function checkName(node: SourceNode, hosts: SkillHost[]): Problem[] {
  const folder = basename(dirname(node.file)).normalize('NFKC');
  const say = (verdict: Verdict, message: string, fix: string) =>
    judge(hosts, verdict, { rule: 'skill.name', at: node.valuePlace, message, fix });
  if (isBlank(node))
    return say({ ...SPEC_ONLY, error: ['agent-plugins', 'gemini'] }, 'the skill has no name', `add name: ${folder}`);
  if (node.text === undefined) return notText(node, hosts, ['claude', 'agent-plugins']);
  const name = node.text.trim().normalize('NFKC');
  if (lengthOf(name) > 64) {
    const message = `the name has ${thousands(lengthOf(name))} characters, and the limit is 64`;
    return say({ error: ['codex', 'copilot', 'agent-plugins', 'spec'], warning: EVERY_HOST }, message, 'shorten it');
  }
  if (!isName(name)) {
    const message = `the name ${excerpt(name)} is not lowercase letters and digits, joined by single hyphens`;
    return say(SPEC_ONLY, message, isName(folder) ? `change it to ${folder}` : 'rename the skill and its folder');
  }
  if (name === folder) return [];
  return say(SPEC_ONLY, `the name ${name} does not match its folder, ${folder}`, 'give both the same name');
}

function checkDescription(node: SourceNode, hosts: SkillHost[]): Problem[] {
  if (isBlank(node)) {
    // In Claude Code, a skill may be meant only to be called by name.
    const isUnlisted = node.value === '' || node.parent.at('disable-model-invocation').value === true;
    return judge(
      hosts,
      { error: STRICT_HOSTS.filter((host) => host !== 'copilot'), warning: isUnlisted ? [] : EVERY_HOST },
      {
        rule: 'skill.description',
        at: node.place,
        message: 'the skill has no description',
        fix: 'add a description that says what the skill does and when to use it',
      },
    );
  }
  if (node.text === undefined) return notText(node, hosts, ['agent-plugins']);
  const length = lengthOf(node.text.trim());
  if (length <= 1024) return [];
  const older = hosts.includes('codex') ? '; older versions of Codex refuse the skill' : '';
  return judge(
    hosts,
    { error: ['copilot', 'agent-plugins', 'spec'], warning: EVERY_HOST },
    {
      rule: 'skill.description-length',
      at: node.valuePlace,
      message: `the description has ${thousands(length)} characters, and Agent Skills allows 1,024${older}`,
      fix: `shorten it by ${thousands(length - 1024)}: details belong in the body`,
    },
  );
}

function checkOptional(fields: SourceNode, hosts: SkillHost[]): Problem[] {
  const problems: Problem[] = [];
  const say = (verdict: Verdict, rule: Problem['rule'], node: SourceNode, wanted: string) => {
    const message = `${node.label} must be ${wanted}`;
    const fix = `write it as ${wanted}`;
    problems.push(...judge(hosts, verdict, { rule, at: node.valuePlace, message, fix }));
  };
  const metadata = fields.at('metadata');
  if (!isBlank(metadata) && !isObject(metadata.value))
    say({ error: ['codex', 'agent-plugins'], warning: EVERY_HOST }, 'field.type', metadata, 'a mapping');
  // The reference validator lets these two through, so only a stricter client minds.
  const tools = fields.at('allowed-tools');
  if (!isBlank(tools) && tools.text === undefined)
    say({ warning: ['agent-plugins'] }, 'field.type', tools, 'text, with spaces between the tools');
  const nested = metadata.entries.find(([, { value }]) => typeof value === 'object');
  if (nested) say({ warning: ['agent-plugins'] }, 'field.type', nested[1], 'text');
  const compatibility = fields.at('compatibility');
  if (!isBlank(compatibility) && (compatibility.text === undefined || lengthOf(compatibility.text) > 500))
    say(SPEC_ONLY, 'field.value', compatibility, 'text of at most 500 characters');
  return problems;
}
