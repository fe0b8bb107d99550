// A case of a hook's eval is laid over a sample event, so with a typo in it the hook is tried on that sample instead.
import { HOST_TITLES, type HostName } from '../../../core/hosts.ts';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import { findCallFields } from '../../../plugin/hooks/events.ts';
import { allToolNames, isMcpTool, meantName, RETIRED_TOOLS } from '../../../plugin/hooks/tools.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isObject, type JsonObject, objectOf } from '../../../util/json.ts';

export const rules = defineRules('lint', {
  'eval.hook': warning(
    "A hook's case reaches no hook, or sets a field that the event lacks. An error where that is surely a slip.",
  ),
});

/** Hosts send these only at times, so no sample has them. */
const OPTIONAL_FIELDS = ['agent_id', 'agent_type', 'effort', 'session_title', 'mcp_context'];

export const check: Check = async ({ plugin }) => {
  const evals = plugin.evals.flatMap(({ definition }) => (definition?.target.kind === 'hook' ? definition : []));
  if (evals.length === 0) return [];
  const events = await import('../../hooks/events-for.ts');
  return evals.flatMap(({ target, cases }) =>
    cases.flatMap(({ node, input }) => checkCase(plugin, target.name, node, isObject(input) ? input : {}, events)),
  );
};

type Events = typeof import('../../hooks/events-for.ts');

function checkCase(plugin: Plugin, event: string, node: SourceNode, given: JsonObject, events: Events): Problem[] {
  const sessions = events.hostsFor(plugin, event, given).map((host) => ({ host, project: plugin.dir, transcript: '' }));
  const [first] = sessions;
  // The eval's own finding says that the plugin has no such hook.
  if (!first) return [];
  const input = node.at('input');
  const call = findCallFields(first.host, event);
  const tool = given[call.name] === undefined ? {} : { [call.name]: given[call.name] };
  const samples = sessions.map((session) => events.eventFor(session, event, tool));
  const fields = samples.flatMap(Object.keys);
  const toolFields = samples.flatMap((sample) => Object.keys(objectOf(sample[call.input])));
  const slips = [
    ...input.entries.flatMap(([name, field]) =>
      unknownField(name, field, [...fields, ...OPTIONAL_FIELDS], toolFields, call.input),
    ),
    // A tool has more fields than its sample, so there only a near miss tells.
    ...input.at(call.input).entries.flatMap(([name, field]) => misspelt(name, field, toolFields) ?? []),
  ];
  const isReached = sessions.some(
    (each) => events.hooksFor(plugin, each.host, events.eventFor(each, event, given), event).length > 0,
  );
  return slips.length > 0 || isReached ? slips : [unreached(input, first.host, event)];
}

function misspelt(name: string, field: SourceNode, known: string[]): Problem | undefined {
  const meant = known.includes(name) ? undefined : meantName(name, known)?.name;
  return meant === undefined ? undefined : { ...lacking(name, field, `rename it to ${meant}`), severity: 'error' };
}

function unknownField(
  name: string,
  field: SourceNode,
  known: string[],
  toolFields: string[],
  inputField: string,
): Problem[] {
  if (known.includes(name)) return [];
  if (toolFields.includes(name)) return [{ ...lacking(name, field, `move it under ${inputField}`), severity: 'error' }];
  return [misspelt(name, field, known) ?? lacking(name, field, 'remove it, unless its host does send it')];
}

function lacking(name: string, field: SourceNode, fix: string): Problem {
  return {
    rule: 'eval.hook',
    at: field.place,
    message: `the event has no field ${name} there, so the hook does not read it`,
    fix,
  };
}

function unreached(input: SourceNode, host: HostName, event: string): Problem {
  const { text: tool, valuePlace } = input.at(findCallFields(host, event).name);
  const known = [...allToolNames(host, event), ...RETIRED_TOOLS];
  const meant =
    tool === undefined || isMcpTool(tool) || known.includes(tool) ? undefined : meantName(tool, known)?.name;
  if (meant !== undefined) {
    const message = `${HOST_TITLES[host]} has no tool ${tool}, so this case reaches no hook`;
    return { rule: 'eval.hook', at: valuePlace, severity: 'error', message, fix: `change it to ${meant}` };
  }
  return {
    rule: 'eval.hook',
    at: input.place,
    message: "no hook's matcher fits this case, so it runs none of the plugin's code",
    fix: 'give an input that a matcher fits, or silence this rule here if the case is about the matcher',
  };
}
