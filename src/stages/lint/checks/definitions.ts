import type { Problem } from '../../../core/problem.ts';
import { defineRules, error, warning } from '../../../core/rules.ts';
import type { PluginFunction } from '../../../core/tool.ts';
import type { Check } from '../../../plugin/check.ts';
import { functionPlacer } from '../../../plugin/listed-places.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import { getOrMake } from '../../../util/memo.ts';
import { excerpt, thousands } from '../../../util/text.ts';
import { type ListedFunction, portabilityProblems } from '../definitions/portability.ts';
import { nameProblems, shapeProblems } from '../definitions/problems.ts';
import { routesOf } from '../definitions/routes.ts';
import { problemOf, type Route, rejectedBy, type Subject, VENDORS } from '../definitions/subject.ts';

export const rules = defineRules('lint', {
  'definition.invalid': error("A function's definition has a shape that MCP does not allow."),
  'definition.duplicate': error('A server lists two functions under one name.'),
  'definition.name': error("A function's name is too long for a vendor's API, or has a character that it rejects."),
  'definition.root': error('The root of an input schema is not one plain object with properties.'),
  'definition.property': error("An argument has a name that Anthropic's API rejects."),
  'definition.items': error("An array has no `items`, which OpenAI's API rejects."),
  'definition.keyword': error("An input schema is not valid JSON Schema 2020-12, which Anthropic's API requires."),
  'definition.pattern': warning("A `pattern` has lookaround or `\\p{…}`, which OpenAI's API rejects."),
  'definition.untyped': warning(
    'An argument has no type, so some hosts tell the model nothing about it or skip its function.',
  ),
  'definition.count': error("There are more functions than the 128 that OpenAI's API takes."),
  'definition.description': warning("A function's description is longer than the 2 KB that Claude Code keeps."),
});

const MOST_FUNCTIONS = 128;
const LONGEST_DESCRIPTION = 2048;

export const check: Check = ({ plugin, functions }) => {
  const routes = routesOf(plugin);
  const placeOf = functionPlacer(plugin);
  const seen = new Set<string>();
  const byServer = new Map<string, ListedFunction[]>();
  const problems = functions.flatMap((each) => {
    const label = excerpt(each.name, 160);
    const subject: Subject = { label, name: label, place: () => placeOf(each.name), routes };
    const own = functionProblems(subject, each, plugin);
    if (seen.has(each.name)) own.push(listedTwice(subject));
    seen.add(each.name);
    getOrMake(byServer, each.server, () => []).push({ subject, definition: each.definition });
    return own;
  });
  problems.push(...[...byServer.values()].flatMap(portabilityProblems));
  if (seen.size > MOST_FUNCTIONS) problems.push(tooMany(seen.size, plugin, routes));
  return problems;
};

function listedTwice(subject: Subject): Problem {
  const problem = problemOf(subject, 'definition.duplicate', 'is listed twice', 'give each function a name of its own');
  return { ...rejectedBy(VENDORS, subject, problem), severity: 'error' };
}

function tooMany(count: number, plugin: Plugin, routes: Route[]): Problem {
  const subject: Subject = { label: 'the plugin', place: () => plugin.servers[0]?.at ?? plugin.at, routes };
  const what = `has ${thousands(count)} functions, more than ${MOST_FUNCTIONS} in one request`;
  const fix = 'merge functions, or let users turn groups of them off';
  const problem = rejectedBy(['openai'], subject, problemOf(subject, 'definition.count', what, fix));
  // An oz0 agent is sent only the functions that it names.
  return plugin.format === 'oz0' ? { ...problem, severity: 'warning' } : problem;
}

function functionProblems(subject: Subject, { server, definition }: PluginFunction, plugin: Plugin): Problem[] {
  const { name, description } = definition;
  const claude = plugin.parts.find(({ format }) => format === 'claude');
  const problems = shapeProblems(subject, definition);
  if (plugin.parts.every(({ format }) => format === 'oz0')) {
    // The runtime has to rename every function for its dot, and then also fixes whatever else would not fit.
    const prefix = `${server}__`;
    const renamed = nameProblems(subject, name.replaceAll('.', '_'), { anthropic: prefix, openai: prefix });
    problems.push(...renamed.map((problem): Problem => ({ ...problem, severity: 'warning' })));
  } else {
    const prefix = claude && `mcp__plugin_${claude.name ?? plugin.name}_${server}__`;
    problems.push(...nameProblems(subject, name, { anthropic: prefix }));
  }
  if (claude && typeof description === 'string' && description.length > LONGEST_DESCRIPTION) {
    const what = `has a description of ${thousands(description.length)} characters, and Claude Code cuts it at 2 KB`;
    const fix = 'shorten it, and put what matters most first';
    problems.push({ ...problemOf(subject, 'definition.description', what, fix), severity: 'warning' });
  }
  return problems;
}
