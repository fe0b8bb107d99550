// Whether the functions, agents, flows and skills that a plugin's files name exist.

import type { Problem } from '../core/problem.ts';
import type { RuleId } from '../core/rules.ts';
import { type Agent, type AgentDefinition, ASK_COLLEAGUE } from '../plugin/agent.ts';
import { agentsIn, type Case, type EvalDefinition, flowsIn, type Target } from '../plugin/eval.ts';
import { oneOrMore, withSteps } from '../plugin/expect.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Policy } from '../plugin/policy.ts';
import type { SourceNode } from '../source/node.ts';
import { slug } from '../source/repairs.ts';
import { setTo } from '../source/wrong-value.ts';
import { matchesName, serverOf } from '../util/names.ts';
import { isTypo, suggest } from '../util/text.ts';
import { unreachable } from '../util/unreachable.ts';
import type { Catalog } from './job.ts';
import { misnamedTools } from './misnamed-tools.ts';
import { missingOffer } from './missing-offer.ts';
import { BUILT_INS } from './toolbox.ts';

export interface Known {
  catalog: Catalog;
  /** Each declared server, with the reason why its functions are unknown where they are. */
  servers: Map<string, string | undefined>;
  /** The names of a server's prompts, where they are known. */
  prompts: Map<string, string[] | undefined>;
  /** The events that the plugin has a hook for. */
  hookEvents: string[];
  /** Some definition or plugin could not be read, so an unknown name may be its. */
  incomplete: boolean;
}

export class References {
  readonly #known: Known;
  readonly #functions: string[];
  readonly #resolved = new Map<string, boolean>();

  constructor(known: Known) {
    this.#known = known;
    this.#functions = known.catalog.functions.map(({ name }) => name);
  }

  /** A problem for each name in the plugin's files that surely stands for nothing. */
  check(plugin: Plugin): Problem[] {
    const evals = plugin.evals.flatMap(({ definition }) => definition ?? []);
    const policies = new Map(evals.flatMap(({ policy }) => (policy ? [[policy.file, policy] as const] : [])));
    return [
      ...[...plugin.agents, ...agentsIn(plugin.evals)].flatMap((agent) => this.#ofAgent(agent)),
      ...[...plugin.flows, ...flowsIn(plugin.evals)]
        .flatMap(({ node }) => node.at('steps').items)
        .flatMap((step) => this.#ofStep(step)),
      ...[...policies.values()].flatMap((policy) => this.#ofPolicy(policy)),
      ...evals.flatMap((definition) => this.#ofEval(definition)),
      ...(plugin.drill?.definition?.writes ?? []).flatMap(({ node }) => this.#function(node.at('tool'))),
    ];
  }

  /** Why a job with this target cannot be run, if it cannot. */
  obstacle(target: Target, seen = new Set<string>()): string | undefined {
    const { kind, name } = target;
    const { agents, flows } = this.#known.catalog;
    switch (kind) {
      case 'trace':
        return undefined;
      case 'hook':
        return this.#known.hookEvents.includes(name) ? undefined : `the plugin has no hook for ${name}`;
      case 'tool':
        if (this.#functions.includes(name)) return undefined;
        return this.#unlisted(name) ?? `the plugin has no function ${name}`;
      case 'prompt':
      case 'resource':
        return this.#unlisted(name) ?? missingOffer(kind, name, this.#known)?.message;
      case 'agent': {
        const agent = target.agent ?? agents.find((each) => each.name === name);
        return agent ? this.#agentObstacle(agent, seen) : `the plugin has no usable agent ${name}`;
      }
      case 'flow': {
        const steps = (target.flow ?? flows.find((each) => each.name === name))?.steps;
        if (!steps) return `the plugin has no usable flow ${name}`;
        return steps.map((step) => this.obstacle({ kind: step.kind, name: step.target }, seen)).find(Boolean);
      }
      default:
        return unreachable(kind);
    }
  }

  #agentObstacle(agent: AgentDefinition, seen: Set<string>): string | undefined {
    if (seen.has(agent.name)) return undefined;
    seen.add(agent.name);
    if (agent.hasHarness) return `agent ${agent.name} has a harness, which needs the oz0 runtime`;
    const own = agent.tools.map(
      (tool) =>
        this.#unlisted(tool) ??
        (tool === '*' || this.#exists(tool) ? undefined : `agent ${agent.name} has a tool ${tool} that does not exist`),
    );
    const colleagues = agent.tools.includes(ASK_COLLEAGUE)
      ? (agent.colleagues.agents ?? this.#known.catalog.agents.map(({ name }) => name))
      : [];
    return own.find(Boolean) ?? colleagues.map((name) => this.obstacle({ kind: 'agent', name }, seen)).find(Boolean);
  }

  #ofStep(step: SourceNode): Problem[] {
    return [
      ...this.#function(step.at('tool')),
      ...this.#named('agent', step.at('agent')),
      ...this.#offer('prompt', step.at('prompt'), 'name.unknown'),
      ...this.#offer('resource', step.at('resource'), 'name.unknown'),
    ];
  }

  #offer(kind: 'prompt' | 'resource', node: SourceNode, rule: RuleId): Problem[] {
    if (node.text === undefined || this.#known.incomplete) return [];
    const missing = missingOffer(kind, node.text, this.#known);
    return missing
      ? [{ rule, at: node.valuePlace, message: `${node.label}: ${missing.message}`, fix: missing.fix }]
      : [];
  }

  #ofAgent({ node }: Agent): Problem[] {
    return [
      ...node.at('tools').items.flatMap((tool) => this.#pattern(tool)),
      ...node.at('colleagues', 'agents').items.flatMap((name) => this.#named('agent', name)),
      ...node.at('skills').items.flatMap((name) => this.#named('skill', name)),
    ];
  }

  /** A tenant's policy may also speak of other plugins' servers. */
  #ofPolicy({ node }: Policy): Problem[] {
    const { servers, incomplete } = this.#known;
    const names = node
      .at('rules')
      .items.flatMap((rule) => ['tool', 'tainted_by', 'unless_after'].flatMap((field) => oneOrMore(rule.at(field))));
    const isOurs = ({ text = '' }: SourceNode) => servers.has(serverOf(text));
    const others = names.filter((name) => !isOurs(name) && !this.#exists(name.written));
    return [
      ...names.filter(isOurs).flatMap((name) => this.#pattern(name)),
      ...misnamedTools(others, { servers: [...servers.keys()], exists: (name) => this.#exists(name), incomplete }),
    ];
  }

  #ofEval({ node, cases, target }: EvalDefinition): Problem[] {
    const { kind } = target;
    switch (kind) {
      case 'trace':
        // A recorded session had tools of its own.
        return [];
      case 'hook': {
        const { hookEvents } = this.#known;
        const message = this.obstacle(target);
        const fix = suggest(target.name, hookEvents, 'add a hook for this event to the plugin');
        return message ? [{ rule: 'eval.target', at: node.at(kind).valuePlace, message, fix }] : [];
      }
      case 'tool':
        return [...this.#function(node.at(kind), 'eval.target'), ...this.#ofCases(cases)];
      case 'prompt':
      case 'resource':
        return [...this.#offer(kind, node.at(kind), 'eval.target'), ...this.#ofCases(cases)];
      case 'agent':
        return [...this.#named(kind, node.at(kind), 'eval.target'), ...this.#ofCases(cases)];
      case 'flow':
        return [
          ...this.#named(kind, node.at(kind), 'eval.target'),
          ...this.#ofCases(cases),
          ...this.#ofExpectedSteps(target, cases),
        ];
      default:
        return unreachable(kind);
    }
  }

  #ofExpectedSteps({ name, flow }: Target, cases: Case[]): Problem[] {
    const ids = (flow ?? this.#known.catalog.flows.find((each) => each.name === name))?.steps.map(({ id }) => id);
    if (!ids) return [];
    return cases
      .flatMap(({ expect }) => [...expect.steps].filter(([id]) => !ids.includes(id)))
      .map(([id, { node }]) => ({
        rule: 'name.unknown',
        at: node.place,
        message: `${node.label}: the flow has no step ${id}`,
        fix: suggest(id, ids, 'name one of its steps'),
      }));
  }

  /** A misspelt name under `never` would hold for ever. */
  #ofCases(cases: Case[]): Problem[] {
    const expected = cases
      .flatMap(({ expect }) => withSteps(expect))
      .flatMap(({ node }) => {
        const calls = node.at('calls');
        if (calls.value === undefined) return [];
        return [
          ...['include', 'never', 'order'].flatMap((field) => oneOrMore(calls.at(field))),
          ...calls.at('with').items.map((entry) => entry.at('tool')),
        ];
      });
    return expected.flatMap((name) => this.#pattern(name));
  }

  #exists(pattern: string): boolean {
    if (!this.#resolved.has(pattern))
      this.#resolved.set(
        pattern,
        [...this.#functions, ...BUILT_INS].some((name) => matchesName(pattern, name)),
      );
    return this.#resolved.get(pattern) ?? false;
  }

  /** Why the functions that a name may stand for are unknown. */
  #unlisted(pattern: string): string | undefined {
    const down = [...this.#known.servers].find(([id, reason]) => reason && matchesName(serverOf(pattern), id));
    return down && `server ${down[0]} ${down[1]}`;
  }

  #pattern(node: SourceNode): Problem[] {
    return node.text === undefined || this.#exists(node.text)
      ? []
      : this.#missingTool(node, 'tool.unknown', !node.text.includes('.'));
  }

  #function(node: SourceNode, rule: RuleId = 'tool.unknown'): Problem[] {
    return node.text === undefined || this.#functions.includes(node.text) ? [] : this.#missingTool(node, rule, false);
  }

  #missingTool(node: SourceNode, rule: RuleId, isServer: boolean): Problem[] {
    const { servers, incomplete } = this.#known;
    const name = node.text ?? '';
    if (this.#unlisted(name) || (incomplete && !servers.has(serverOf(name))) || (isServer && servers.has(name)))
      return [];
    const rest = name.slice(serverOf(name).length);
    const guesses = [...servers].flatMap(([id, reason]) => {
      if (isServer) return id;
      return reason ? id + rest : [];
    });
    const meant = this.#functions.find((each) => each.endsWith(`.${name}`));
    const fix = meant ? `change it to ${meant}` : suggest(name, [...guesses, ...this.#functions], 'declare its server');
    // A slip in the server's name is safe to correct. A function one letter away may do something else entirely.
    const [server, rival] = [...servers.keys()].filter((id) => id !== serverOf(name) && isTypo(serverOf(name), id));
    const edit =
      server && !rival && !servers.has(serverOf(name))
        ? ({ kind: 'set', node, value: server + rest } as const)
        : undefined;
    const message = `${node.label}: the plugin has no ${isServer ? 'tool' : 'function'} ${name}`;
    return [{ rule, at: node.valuePlace, message, fix: edit ? `change it to ${edit.value}` : fix, edit }];
  }

  #named(kind: 'agent' | 'flow' | 'skill', node: SourceNode, rule: RuleId = 'name.unknown'): Problem[] {
    const names = this.#known.catalog[`${kind}s`].map(({ name }) => name);
    if (node.text === undefined || names.includes(node.text) || this.#known.incomplete) return [];
    const renamed = names.find((name) => name === slug(node.text ?? '', '-'));
    const remedy = renamed
      ? setTo(node, renamed)
      : { fix: suggest(node.text, names, `list its file under ${kind}s in oz0-plugin.yaml`) };
    return [{ rule, at: node.valuePlace, message: `${node.label}: the plugin has no ${kind} ${node.text}`, ...remedy }];
  }
}
