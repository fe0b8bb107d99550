import type { Place, Problem } from '../../../core/problem.ts';
import type { Rules } from '../../../core/rules.ts';
import type { PluginFunction } from '../../../core/tool.ts';
import type { Check } from '../../../plugin/check.ts';
import { functionPlacer } from '../../../plugin/listed-places.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import type { Vendor } from '../../../plugin/settings.ts';
import { excerpt, thousands } from '../../../util/text.ts';
import { type Flaw, nameFlaws, shapeFlaws, VENDORS } from '../definitions/problems.ts';

export const rules = {
  'definition.invalid': {
    stage: 'lint',
    severity: 'error',
    summary: "A function's definition has a shape that MCP does not allow.",
  },
  'definition.duplicate': { stage: 'lint', severity: 'error', summary: 'A server lists two functions under one name.' },
  'definition.name': {
    stage: 'lint',
    severity: 'error',
    summary: "A function's name is too long for a vendor's API, or has a character that it rejects.",
  },
  'definition.root': {
    stage: 'lint',
    severity: 'error',
    summary: 'The root of an input schema is not one plain object with properties.',
  },
  'definition.property': {
    stage: 'lint',
    severity: 'error',
    summary: "An argument has a name that Anthropic's API rejects.",
  },
  'definition.items': {
    stage: 'lint',
    severity: 'error',
    summary: "An array has no `items`, which OpenAI's API rejects.",
  },
  'definition.keyword': {
    stage: 'lint',
    severity: 'error',
    summary: "An input schema is not valid JSON Schema 2020-12, which Anthropic's API requires.",
  },
  'definition.count': {
    stage: 'lint',
    severity: 'error',
    summary: "There are more functions than the 128 that OpenAI's API takes.",
  },
  'definition.description': {
    stage: 'lint',
    severity: 'warning',
    summary: "A function's description is longer than the 2 KB that Claude Code keeps.",
  },
} as const satisfies Rules;

const MOST_FUNCTIONS = 128;
const LONGEST_DESCRIPTION = 2048;
const VENDOR_NAMES = { anthropic: "Anthropic's", openai: "OpenAI's" };

export const check: Check = ({ plugin, functions }) => {
  const hosts = hostsOf(plugin);
  const toProblem = (subject: string, { rule, what, fix, vendors, severity }: Flaw, at: Place): Problem => {
    const names = vendors.map((vendor) => VENDOR_NAMES[vendor]).join(' and ');
    const rejection = names && `, which ${names} ${vendors.length === 1 ? 'API rejects' : 'APIs reject'}`;
    severity ??= vendors.some((vendor) => hosts.includes(vendor)) ? 'error' : 'warning';
    return { rule, at, message: `${subject} ${what}${rejection}`, fix, severity };
  };
  const placeOf = functionPlacer(plugin);
  const seen = new Set<string>();
  const problems = functions.flatMap((each) => {
    const flaws = [...flawsOf(each, plugin), ...(seen.has(each.name) ? [DUPLICATE] : [])];
    seen.add(each.name);
    return flaws.map((flaw) => toProblem(excerpt(each.name, 160), flaw, placeOf(each.name)));
  });
  if (seen.size <= MOST_FUNCTIONS) return problems;
  const tooMany: Flaw = {
    rule: 'definition.count',
    what: `has ${thousands(seen.size)} functions, more than ${MOST_FUNCTIONS} in one request`,
    fix: 'merge functions, or let users turn groups of them off',
    vendors: ['openai'],
    // An oz0 agent is sent only the functions that it names.
    severity: plugin.format === 'oz0' ? 'warning' : undefined,
  };
  return [...problems, toProblem('the plugin', tooMany, plugin.servers[0]?.at ?? plugin.at)];
};

const DUPLICATE: Flaw = {
  rule: 'definition.duplicate',
  what: 'is listed twice',
  fix: 'give each function a name of its own',
  vendors: VENDORS,
  severity: 'error',
};

function hostsOf({ settings, parts, agents }: Plugin): Vendor[] {
  const ofAgents = VENDORS.filter((vendor) => agents.some(({ model }) => model.startsWith(`${vendor}:`)));
  return settings.hosts ?? [...ofAgents, ...parts.flatMap((part) => part.vendors ?? [])];
}

function flawsOf({ server, definition }: PluginFunction, plugin: Plugin): Flaw[] {
  const { name, description } = definition;
  const claude = plugin.parts.find(({ format }) => format === 'claude');
  const flaws = shapeFlaws(definition);
  if (plugin.parts.every(({ format }) => format === 'oz0')) {
    // The runtime has to rename every function for its dot, and then also mends whatever else would not fit.
    const renamed = nameFlaws(name.replaceAll('.', '_'), { anthropic: `${server}__`, openai: `${server}__` });
    flaws.push(...renamed.map((flaw): Flaw => ({ ...flaw, severity: 'warning' })));
  } else {
    flaws.push(...nameFlaws(name, { anthropic: claude && `mcp__plugin_${claude.name ?? plugin.name}_${server}__` }));
  }
  if (claude && typeof description === 'string' && description.length > LONGEST_DESCRIPTION) {
    flaws.push({
      rule: 'definition.description',
      what: `has a description of ${thousands(description.length)} characters, and Claude Code cuts it at 2 KB`,
      fix: 'shorten it, and put what matters most first',
      vendors: [],
    });
  }
  return flaws;
}
