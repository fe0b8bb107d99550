// The tools that agents, skills and commands name.
import type { Problem } from '../../../../core/problem.ts';
import { defineRules, error } from '../../../../core/rules.ts';
import type { SourceNode } from '../../../../source/node.ts';
import { listSome } from '../../../../util/text.ts';
import type { Check } from '../../../check.ts';
import { allToolNames, isMcpTool, meantName, RETIRED_TOOLS } from '../../../hooks/tools.ts';

export const rules = defineRules('lint', {
  'claude.tool-name': error(
    "None of an agent's tools exists, so Claude Code refuses to start it. A warning for one misspelt name.",
  ),
});

const KNOWN = allToolNames('claude');

export const check: Check = ({ plugin }) => {
  const { skills = [], components = [] } = plugin.parts.find(({ format }) => format === 'claude') ?? {};
  const frontmatters = (kind: string) =>
    components.flatMap((each) => (each.kind === kind && each.markdown?.frontmatter) || []);
  const ofText = [...frontmatters('command'), ...skills.flatMap(({ markdown }) => markdown.frontmatter ?? [])];
  return [
    ...frontmatters('agent').flatMap((fields) => [
      ...(noTools(fields.at('tools')) ?? misspelt(fields.at('tools'), 'the agent does not get')),
      ...misspelt(fields.at('disallowedTools'), 'the agent can still use'),
    ]),
    ...ofText.flatMap((fields) => [
      ...misspelt(fields.at('allowed-tools'), 'the user is still asked about'),
      ...misspelt(fields.at('disallowed-tools'), 'the model can still use'),
    ]),
  ];
};

/** Without the rules in brackets, as in `Bash(git *)`. */
function namesIn(field: SourceNode): string[] {
  const written = (field.text === undefined ? field.texts : [field.text]).join();
  return written.replace(/\([^()]{0,2000}\)/g, '').match(/[\w*:.-]+/g) ?? [];
}

const exists = (name: string): boolean => KNOWN.includes(name) || isMcpTool(name) || name === '*';

function noTools(field: SourceNode): Problem[] | undefined {
  const names = namesIn(field);
  if (names.length === 0 || names.some(exists)) return undefined;
  const meant = names.map((name) => meantName(name, KNOWN)?.name);
  const mayBeNew = names.some(
    (name, index) => /^([A-Z][a-z]+){2,}$/.test(name) && !meant[index] && !RETIRED_TOOLS.includes(name),
  );
  return [
    {
      rule: 'claude.tool-name',
      at: field.valuePlace,
      message: `Claude Code has no tool named ${listSome(names)}, and refuses to start an agent with none`,
      fix: meant.every(Boolean)
        ? `change it to ${meant.join(', ')}`
        : 'name tools such as Read and Bash, or remove the tools field to allow every tool',
      severity: mayBeNew ? 'warning' : undefined,
    },
  ];
}

function misspelt(field: SourceNode, effect: string): Problem[] {
  const names = namesIn(field);
  const slips = names
    .filter((name) => !exists(name) && !RETIRED_TOOLS.includes(name))
    .map((name) => ({ name, meant: meantName(name, KNOWN)?.name }))
    .filter(({ meant }) => meant !== undefined && !names.includes(meant));
  if (slips.length === 0) return [];
  const meant = listSome(slips.map((slip) => slip.meant ?? ''));
  return [
    {
      rule: 'claude.tool-name',
      at: field.valuePlace,
      message: `Claude Code has no tool named ${listSome(slips.map(({ name }) => name))}, so ${effect} ${meant}`,
      fix: `write ${meant}`,
      severity: 'warning',
    },
  ];
}
