// The calls that a plugin's own files show to work: those of its evals, its flows and its cassettes.
import { readIfExists, relativePath } from '../util/files.ts';
import { asText, isObject, isTooDeep, type JsonObject, listOf, objectOf, sortKeys, tryJson } from '../util/json.ts';
import { memoised } from '../util/memo.ts';
import { type Case, type EvalDefinition, flowsIn } from './eval.ts';
import { withSteps } from './expect.ts';
import type { Flow } from './flow.ts';
import type { Plugin } from './plugin.ts';

export interface KnownCall {
  /** SERVER.FUNCTION */
  tool: string;
  /** It may lack arguments whose values are known only as a flow runs. */
  input: JsonObject;
}

const CASSETTE = /^evals\/cassettes\/.*\.jsonl$/;
const MOST_CASSETTES = 200;
const CASE_VALUE = /\$\{\{ *input((?:\.\w+)*) *\}\}/g;

/** Each once, and those that were written for the function itself first. */
export const listKnownCalls = memoised((plugin: Plugin): KnownCall[] => {
  const evals = plugin.evals.flatMap(({ definition }) => definition ?? []);
  const calls = [
    ...evals.flatMap(listOwnCalls),
    ...evals.flatMap((each) => listFlowCalls(each, plugin.flows)),
    ...evals.flatMap(listExpectedCalls),
    ...listRecordedCalls(plugin),
    ...[...flowsIn(plugin.evals), ...plugin.flows].flatMap((flow) => listSteps(flow, undefined)),
  ];
  return [...new Map(calls.map((call) => [JSON.stringify(sortKeys(call)), call])).values()];
});

const listPassingCases = ({ cases }: EvalDefinition): Case[] =>
  cases.filter(({ node }) => node.at('expect', 'status').text !== 'failed');

function listOwnCalls(definition: EvalDefinition): KnownCall[] {
  const { kind, name } = definition.target;
  return kind === 'tool' ? listPassingCases(definition).flatMap(({ input }) => toCall(name, input ?? {})) : [];
}

function listFlowCalls(definition: EvalDefinition, flows: Flow[]): KnownCall[] {
  const { kind, name, flow = flows.find((each) => each.name === name) } = definition.target;
  return kind === 'flow' && flow ? listPassingCases(definition).flatMap(({ input }) => listSteps(flow, input)) : [];
}

/** With the case's input filled in, and without the arguments that need more than that. */
function listSteps({ steps }: Flow, caseInput: unknown): KnownCall[] {
  return steps.flatMap(({ kind, target, input }) => {
    const filled = fillIn(input ?? {}, caseInput);
    if (kind !== 'tool' || !isObject(filled)) return [];
    const entries = Object.entries(filled);
    const known = entries.filter(([, value]) => !asText(value).includes('${{'));
    const isComplete = known.length === entries.length;
    return isComplete || (known.length > 0 && caseInput !== undefined) ? toCall(target, Object.fromEntries(known)) : [];
  });
}

function fillIn(value: unknown, caseInput: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => fillIn(item, caseInput));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, fillIn(item, caseInput)]));
  if (typeof value !== 'string') return value;
  const read = (path: string): unknown =>
    path
      .split('.')
      .slice(1)
      .reduce((outer, name) => objectOf(outer)[name], caseInput);
  const [first] = value.matchAll(CASE_VALUE);
  if (first?.[0] === value) return read(first[1] ?? '') ?? value;
  return value.replace(CASE_VALUE, (whole, path: string) => asText(read(path) ?? whole));
}

function listExpectedCalls(definition: EvalDefinition): KnownCall[] {
  return listPassingCases(definition)
    .flatMap(({ expect }) => withSteps(expect))
    .flatMap(({ calls }) => calls?.with ?? [])
    .filter(({ count, succeeded }) => count !== 0 && succeeded !== false)
    .flatMap(({ tool, args }) => toCall(tool, args));
}

/** Those that a model asked for. */
function listRecordedCalls({ dir, files }: Plugin): KnownCall[] {
  return files
    .filter((file) => CASSETTE.test(relativePath(dir, file)))
    .slice(0, MOST_CASSETTES)
    .flatMap((file) => readIfExists(file)?.match(/^\{"request":.*/gm) ?? [])
    .flatMap((line) => listOf(objectOf(objectOf(tryJson(line)).answer).calls).filter(isObject))
    .flatMap(({ name, input }) => toCall(name, input));
}

const toCall = (tool: unknown, input: unknown): KnownCall[] =>
  typeof tool === 'string' && isObject(input) && !isTooDeep(input) ? [{ tool, input }] : [];
