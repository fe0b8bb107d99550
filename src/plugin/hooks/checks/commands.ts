// The command lines of hooks. The files that they run are checked with those of skills, in shell/checks/.
import { HOST_TITLES, HOSTS } from '../../../core/hosts.ts';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, error, warning } from '../../../core/rules.ts';
import { count } from '../../../util/text.ts';
import type { Check } from '../../check.ts';
import { commandsIn, parseShell, withQuoted } from '../../shell/commands.ts';
import { kindOf } from '../events.ts';
import { argumentsOf, type Hook, hooksOf, isCommandHook, isForPowerShell } from '../hook.ts';
import { fits } from '../matcher.ts';
import { ROOT_VARIABLES, scriptsOf } from '../scripts.ts';

export const rules = defineRules('lint', {
  'hook.unquoted-root': warning(
    "A hook's shell command has the plugin's root outside quotes, so a space in that path breaks it.",
  ),
  'hook.variable': error("A hook finds its script by another host's variable, which is empty in a host that loads it."),
  'hook.windows': warning("A Codex plugin's hooks need a POSIX shell, and have no `commandWindows`."),
});

const ROOT = /^\$\{?(CLAUDE_|COPILOT_)?PLUGIN_ROOT\}?$/;
/** Neither cmd nor PowerShell has these. */
const POSIX_PROGRAMS = /^(export|source|\.|\[|test|exec|set|command|sh|bash|zsh|env|true)$|\.(ba)?sh$/;
const POSIX_SYNTAX = ['If', 'For', 'While', 'Case', 'TestCommand', 'Assignment', 'CommandExpansion'];

export const check: Check = ({ plugin }) => {
  const hooks = hooksOf(plugin).filter((hook) => isCommandHook(hook) && !isForPowerShell(hook));
  const inShell = hooks.filter((hook) => !argumentsOf(hook));
  return [
    ...inShell.flatMap((hook) => [...unparsed(hook), ...unquotedRoot(hook)]),
    ...hooks.flatMap((hook) => foreignVariable(hook, plugin.dir)),
    ...posixOnly(inShell.filter(({ host }) => host === 'codex')),
  ];
};

const lineOf = ({ command }: Hook): string => command.text ?? '';

function unparsed(hook: Hook): Problem[] {
  const { error } = parseShell(lineOf(hook).replaceAll('${/}', '/'));
  if (!error) return [];
  const at = hook.command.valuePlace;
  return [
    {
      rule: 'script.syntax',
      at,
      message: `the hook's command does not parse: ${error}`,
      fix: 'correct its quotes and brackets',
    },
  ];
}

function unquotedRoot(hook: Hook): Problem[] {
  const node = hook.command;
  const value = withQuoted(lineOf(hook), ROOT);
  if (value === node.text) return [];
  return [
    {
      rule: 'hook.unquoted-root',
      at: node.valuePlace,
      message: "the plugin's root is not in quotes, so the hook fails where that path has a space",
      fix: 'put the variable in double quotes',
      edit: { kind: 'set', node, value },
    },
  ];
}

/** Only where the script is the first thing that it runs, and the line does not know of this host's variable. */
function foreignVariable(hook: Hook, dir: string): Problem[] {
  const line = [lineOf(hook), ...(argumentsOf(hook) ?? [])].join(' ');
  const own = ROOT_VARIABLES[hook.host];
  const kind = kindOf(hook.host, hook.event);
  const canFire = kind && (kind.values?.some((value) => fits(hook, value)) ?? true);
  if (!canFire || own.some((name) => new RegExp(`\\b${name}\\b`).test(line))) return [];
  const script = HOSTS.flatMap((host) => scriptsOf({ ...hook, host }, dir)).find(
    ({ file, isLater }) => file && !isLater,
  );
  const used = Object.keys(script?.folders ?? {}).find((name) => new RegExp(`\\$\\{?${name}(\\}|/)`).test(line));
  if (!used || line.includes('||')) return [];
  const title = HOST_TITLES[hook.host];
  return [
    {
      rule: 'hook.variable',
      at: hook.command.valuePlace,
      message: `${title} loads this hook, and ${used} is empty there, so the hook fails each time`,
      fix: `use \${${own[0]}}, or move the hook to a file that ${title} does not load`,
    },
  ];
}

function posixOnly(hooks: Hook[]): Problem[] {
  const lacking = hooks.filter((hook) => {
    if (['commandWindows', 'command_windows'].some((field) => hook.node.at(field).text)) return false;
    const line = parseShell(lineOf(hook));
    const programs = commandsIn(line).map(({ name }) => name?.value ?? '');
    const hasPosixWord = /\/dev\/null|\$\{\w+:?-/.test(lineOf(hook));
    return (
      hasPosixWord ||
      programs.some((name) => POSIX_PROGRAMS.test(name)) ||
      line.nodes.some(({ type }) => POSIX_SYNTAX.includes(type))
    );
  });
  const [first] = lacking;
  if (!first) return [];
  const more = lacking.length > 1 ? `, as do ${count(lacking.length - 1, 'more hook')}` : '';
  return [
    {
      rule: 'hook.windows',
      at: first.node.at('command').valuePlace,
      message: `the hook needs a POSIX shell${more}, and Codex has none on Windows`,
      fix: 'add commandWindows beside command, or start a script with node alone',
    },
  ];
}
