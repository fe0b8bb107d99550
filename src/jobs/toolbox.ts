// What an agent is offered: its functions, and the runtime's own tools for discovery, skills and colleagues.

import type { PluginFunction } from '../core/tool.ts';
import { type AgentDefinition, ASK_COLLEAGUE } from '../plugin/agent.ts';
import type { SkillDefinition } from '../plugin/skill.ts';
import { asText, type JsonObject } from '../util/json.ts';
import { memoised } from '../util/memo.ts';
import { matchesAny } from '../util/names.ts';
import { compareText } from '../util/text.ts';
import type { Answer } from './call.ts';
import type { Catalog } from './job.ts';
import type { OfferedTool } from './models/model.ts';

const FIND_TOOLS = 'oz.find_tools';
const LOAD_TOOLS = 'oz.load_tools';
const LOAD_SKILL = 'oz.load_skill';
export const BUILT_INS = [ASK_COLLEAGUE, FIND_TOOLS, LOAD_TOOLS, LOAD_SKILL];

const MOST_FOUND = 20;

const builtIn = (name: string, description: string, properties: JsonObject): OfferedTool => ({
  name,
  description,
  inputSchema: { type: 'object', properties, required: Object.keys(properties) },
});

const DISCOVERY = [
  builtIn(
    FIND_TOOLS,
    'Find the tools that you can load, by words in their names or descriptions. An empty query lists them.',
    { query: { type: 'string' } },
  ),
  builtIn(LOAD_TOOLS, 'Load tools by name, so that you can call them.', {
    names: { type: 'array', items: { type: 'string' } },
  }),
];

const listed = (items: { name: string; description?: string }[]): string =>
  items.map(({ name, description }) => `\n- ${name}${description ? `: ${description}` : ''}`).join('');

/** The same object in every case, so that a replay compares each definition once. */
const offer = memoised(
  ({ name, definition }: PluginFunction): OfferedTool => ({
    name,
    description: definition.description,
    inputSchema: definition.inputSchema,
  }),
);

export class Toolbox {
  /** The plugin's functions that the agent may call, by name. */
  readonly functions: PluginFunction[];
  readonly colleagues: AgentDefinition[];
  readonly #skills: SkillDefinition[];
  readonly #lazy: boolean;
  readonly #loaded = new Set<string>();

  constructor(agent: AgentDefinition, catalog: Catalog) {
    this.functions = catalog.functions
      .filter(({ name }) => matchesAny(agent.tools, name))
      .sort((a, b) => compareText(a.name, b.name));
    const others = agent.tools.includes(ASK_COLLEAGUE) ? catalog.agents.filter(({ name }) => name !== agent.name) : [];
    this.colleagues = others.filter(({ name }) => agent.colleagues.agents?.includes(name) ?? true);
    this.#skills = catalog.skills.filter(({ name }) => agent.skills?.includes(name) ?? true);
    this.#lazy = agent.toolLoading === 'lazy';
  }

  builtIns(lazy = this.#lazy): OfferedTool[] {
    const choice = (items: { name: string }[]) => ({ type: 'string', enum: items.map(({ name }) => name) });
    const skill = builtIn(
      LOAD_SKILL,
      `Read a skill's instructions before doing what it covers. The skills:${listed(this.#skills)}`,
      { name: choice(this.#skills) },
    );
    const colleague = builtIn(
      ASK_COLLEAGUE,
      `Ask another agent and get its answer. The agents:${listed(this.colleagues)}`,
      {
        agent: choice(this.colleagues),
        question: { type: 'string' },
      },
    );
    return [
      ...(lazy ? DISCOVERY : []),
      ...(this.#skills.length > 0 ? [skill] : []),
      ...(this.colleagues.length > 0 ? [colleague] : []),
    ];
  }

  /** What the next request carries. */
  offered(): OfferedTool[] {
    return [
      ...this.functions.filter(({ name }) => !this.#lazy || this.#loaded.has(name)).map(offer),
      ...this.builtIns(),
    ];
  }

  /** Whether the agent may call this. Calling a function is one more way of asking for it to be loaded. */
  allows(name: string): boolean {
    if (!this.functions.some((each) => each.name === name)) return this.builtIns().some((each) => each.name === name);
    this.#loaded.add(name);
    return true;
  }

  /** Answers a built-in that only reads the agent's own definition. Undefined for any other tool. */
  answer(name: string, input: JsonObject): Answer | undefined {
    if (name === FIND_TOOLS) return this.#find(asText(input.query));
    if (name === LOAD_TOOLS) return this.#load([input.names ?? []].flat().map(asText));
    if (name !== LOAD_SKILL) return undefined;
    const skill = this.#skills.find((each) => each.name === input.name);
    return skill ? { ok: true, text: skill.body } : { ok: false, text: `There is no skill ${asText(input.name)}.` };
  }

  #find(query: string): Answer {
    const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const ranked = this.functions
      .map(({ name, definition }) => {
        const description = asText(definition.description);
        const hits = words.filter((word) => `${name} ${description}`.toLowerCase().includes(word)).length;
        return { name, description: description.split('\n')[0]?.slice(0, 120), hits };
      })
      .filter(({ hits }) => words.length === 0 || hits > 0)
      .sort((a, b) => b.hits - a.hits);
    const more = ranked.length > MOST_FOUND ? `, the first ${MOST_FOUND} of them` : '';
    return { ok: true, text: `${ranked.length} found${more}:${listed(ranked.slice(0, MOST_FOUND))}` };
  }

  #load(names: string[]): Answer {
    const unknown = names.filter((name) => !this.allows(name) && !this.allows(name.replace('__', '.')));
    return unknown.length > 0
      ? { ok: false, text: `There is no tool ${unknown.join(', ')}.` }
      : { ok: true, text: `Loaded ${names.join(', ')}.` };
  }
}
