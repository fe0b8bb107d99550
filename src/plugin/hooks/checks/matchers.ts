// Hooks that never fire, or not for all that their author meant.
import { HOST_TITLES } from '../../../core/hosts.ts';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, error } from '../../../core/rules.ts';
import { excerpt, listSome } from '../../../util/text.ts';
import type { Check } from '../../check.ts';
import type { Plugin } from '../../plugin.ts';
import { isToolEvent, kindOf } from '../events.ts';
import { GROUPING_HOSTS, type Hook, hooksOf, keyOf } from '../hook.ts';
import { fits, matcherOf } from '../matcher.ts';
import { allToolNames, isMcpTool, makeClaudePrefix, meantName, RETIRED_TOOLS } from '../tools.ts';

export const rules = defineRules('lint', {
  'hook.matcher': error(
    "A hook's matcher never matches. A warning where it may name a tool or a state that is newer than the gate.",
  ),
});

export const check: Check = ({ plugin }) => {
  const byMatcher = new Map<string, Hook[]>();
  for (const hook of hooksOf(plugin).filter(({ host, event }) => kindOf(host, event))) {
    const key = keyOf(hook.matcher);
    byMatcher.set(key, [...(byMatcher.get(key) ?? []), hook]);
  }
  return [...byMatcher.values()].flatMap((hooks) => {
    const [first] = hooks as [Hook];
    const flaw = invalid(hooks) ?? misnamed(hooks) ?? neverFits(hooks) ?? unscopedServer(first, plugin);
    if (!flaw) return [];
    // Cursor does not publish all of its tools' names.
    const severity = first.host === 'cursor' ? 'warning' : flaw.severity;
    return { rule: 'hook.matcher' as const, at: first.matcher.valuePlace, ...flaw, severity };
  });
};

type Flaw = Pick<Problem, 'message' | 'fix' | 'severity' | 'edit'>;

const shown = ({ matcher }: Hook): string => excerpt(matcher.text ?? '', 80);

/** Undefined where any value may come. */
const valuesOf = ({ host, event }: Hook): string[] | undefined =>
  isToolEvent(host, event) ? allToolNames(host, event) : kindOf(host, event)?.values;

function invalid(hooks: Hook[]): Flaw | undefined {
  for (const hook of hooks) {
    const matcher = matcherOf(hook);
    // Claude Code takes this event's matcher as the names of files.
    if (!('invalid' in matcher) || hook.event === 'FileChanged') continue;
    return {
      message: `${HOST_TITLES[hook.host]} never fires the hook with the matcher ${shown(hook)}: ${matcher.invalid}`,
      fix: 'write names with | between them, or a regular expression, in which .* stands for any text',
    };
  }
  return undefined;
}

/** `hooks` are all the readings of one matcher. A name that one of their hosts has is meant for that one. */
function misnamed(hooks: Hook[]): Flaw | undefined {
  const [hook] = hooks as [Hook];
  const known = hooks.flatMap((each) => valuesOf(each) ?? []);
  const text = hook.matcher.text ?? '';
  const names = /^[\w\s,|-]+$/.test(text) ? text.split(/[|,]/).map((name) => name.trim()) : [];
  const strange = names.filter((name) => !RETIRED_TOOLS.includes(name) && !hooks.some((each) => isKnown(each, name)));
  for (const name of strange) {
    const meant = meantName(name, known);
    if (!meant || names.includes(meant.name)) continue;
    const value = text.replace(new RegExp(`\\b${name}\\b`), meant.name);
    return {
      message: `the matcher has ${name}, so the hook never fires for ${meant.name}`,
      fix: `change it to ${value}`,
      severity: meant.isSure || names.length === 1 ? undefined : 'warning',
      edit: meant.isSure ? { kind: 'set', node: hook.matcher, value } : undefined,
    };
  }
  const server = hook.host === 'gemini' ? undefined : names.find((name) => /^mcp__((?!__).)+(__)?$/.test(name));
  if (!server) return undefined;
  return {
    message: `the matcher ${server} must equal a tool's full name, and no tool has that name`,
    fix: `change it to ${server.replace(/__$/, '')}__.*`,
  };
}

/** In Gemini CLI, a part of a tool's name is enough. */
function isKnown(hook: Hook, name: string): boolean {
  const isPart = hook.host === 'gemini' && isToolEvent(hook.host, hook.event);
  return valuesOf(hook)?.some((value) => (isPart ? value.includes(name) : value === name)) ?? true;
}

function neverFits(hooks: Hook[]): Flaw | undefined {
  const [hook] = hooks as [Hook];
  const text = hook.matcher.text ?? '';
  const isOfTools = isToolEvent(hook.host, hook.event);
  if (hooks.some((each) => valuesOf(each)?.some((value) => fits(each, value)) ?? true)) return undefined;
  const isExpression = /^\w+\([^ *:]*[ *:].*\)$|==|&&/.test(text);
  if (isOfTools && !isExpression && /mcp|__/i.test(text)) return undefined;
  // Copilot CLI names a server's tool SERVER-TOOL.
  if (isOfTools && !isExpression && hook.host === 'copilot' && text.includes('-')) return undefined;
  const start = `the matcher ${shown(hook)} matches no ${isOfTools ? 'tool' : `${hook.event} event`} of ${HOST_TITLES[hook.host]}`;
  const values = valuesOf(hook) ?? [];
  if (isExpression) {
    const rest = hook.host === 'claude' ? ", and put a rule such as Bash(git *) in the hook's if field" : '';
    return { message: `${start}, so the hook never fires`, fix: `give only the tool's name${rest}` };
  }
  const isElsewhere = GROUPING_HOSTS.some((host) => kindOf(host, hook.event) && fitsAny({ ...hook, host }, values));
  const isOtherHosts = isOfTools && GROUPING_HOSTS.some((host) => fitsAny(hook, allToolNames(host)));
  return {
    message: `${start}, so the hook ${isElsewhere || isOtherHosts ? 'never fires' : 'may never fire'}`,
    fix: `use ${isOfTools ? 'a name such as' : 'one of'} ${isOfTools ? values.slice(0, 3).join(', ') : listSome(values)}`,
    severity: isElsewhere || isOtherHosts ? undefined : 'warning',
  };
}

const fitsAny = (hook: Hook, values: string[]): boolean => values.some((value) => fits(hook, value));

/** Claude Code puts the plugin's name into the names of its servers' tools. */
function unscopedServer(hook: Hook, { name, servers }: Plugin): Flaw | undefined {
  const text = hook.matcher.text ?? '';
  if (hook.host !== 'claude' || !isMcpTool(text.replace(/^[(^]+/, '')) || text.includes('plugin_')) return undefined;
  const server = servers.find(({ id }) => text.includes(`mcp__${id}__`));
  if (!server) return undefined;
  const scoped = makeClaudePrefix(name, server.id);
  if (fits(hook, `${scoped}any`)) return undefined;
  return {
    message: `the tools of the plugin's server ${server.id} are named ${scoped}…, so the hook never fires for them`,
    fix: `change it to ${text.replaceAll(`mcp__${server.id}__`, scoped)}`,
    severity: 'warning',
  };
}
