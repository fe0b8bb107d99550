import {
  givenOptions,
  narrowingOptions,
  type OptionKey,
  type Options,
  optionName,
  withVariables,
} from '../core/options.ts';
import { chosenEvals } from '../plugin/chosen-evals.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { SANDBOX_MODES } from '../plugin/settings.ts';
import { CannotRun } from '../util/errors.ts';
import { listSome } from '../util/text.ts';
import { hasOz0, runtimeOf } from './runtime.ts';

const CONTRADICTIONS: [OptionKey, OptionKey][] = [
  ['record', 'recordStale'],
  ['live', 'recordStale'],
  ['drillOnly', 'maxAmplification'],
];

/** The options that leave part of the gate out, or test something else, by name. A shard is known by its own field. */
export function partialOptions(options: Options, plugins: Plugin[]): string[] {
  const variables = withVariables(options);
  // A job may set SESSION_TRACE for something else. Without an eval of a session, it changes nothing.
  const usesVariable = variables.sessionTrace !== undefined && plugins.some(checksSession);
  const partial = narrowingOptions(usesVariable ? variables : options);
  if (plugins.some(({ hasReplacedServer }) => hasReplacedServer)) partial.push('command');
  return partial.map(optionName);
}

const checksSession = ({ evals }: Plugin): boolean =>
  evals.some(({ definition }) => definition?.target.kind === 'trace');

function refusePartialRelease(options: Options, plugins: Plugin[]): void {
  const part = options.shard ? 'shard' : partialOptions(options, plugins)[0];
  if (options.release && part === 'command')
    throw new CannotRun(
      `A release is checked as its files declare it, and ${part} replaces what they say. Leave it out, or put it in plugin-gate.yaml.`,
    );
  if (options.release && part)
    throw new CannotRun(`A release is checked whole, so release cannot go with ${part}. Leave ${part} out.`);
}

/** Throws where the options ask for something that no run can give. */
export function refuseImpossible(options: Options, plugins: Plugin[]): void {
  refusePartialRelease(options, plugins);
  const isOz0Used = plugins.some((plugin) => runtimeOf(plugin, options) === 'oz0');
  refuseWrongRuntime(options, isOz0Used);
  refuseUnknownSandbox(options, isOz0Used);
  const [a, b] = CONTRADICTIONS.find((pair) => pair.every((key) => options[key])) ?? [];
  if (a && b) throw new CannotRun(`${optionName(a)} and ${optionName(b)} contradict each other. Give one of them.`);
  if (options.cassettes !== undefined && plugins.length > 1) {
    throw new CannotRun(
      `cassettes names one folder, and there are ${plugins.length} plugins. Give the path of one plugin.`,
    );
  }
  const { eval: asked = [] } = options;
  if (isOz0Used && asked.length > 1) throw new CannotRun('A real oz0 runs one eval or all of them. Give one eval.');
  // oz0 may read evals that we cannot.
  if (!isOz0Used) for (const name of asked) refuseUnknownEval(name, plugins);
}

function refuseUnknownEval(asked: string, plugins: Plugin[]): void {
  const evals = plugins.flatMap((plugin) => plugin.evals);
  if (chosenEvals(evals, [asked]).length > 0) return;
  const owner = evals.find(({ name }) => asked.startsWith(`${name}/`));
  if (owner) {
    const cases = listSome(owner.definition?.cases.map(({ name }) => name) ?? [], 20);
    throw new CannotRun(
      `Eval ${owner.name} has no case ${asked.slice(owner.name.length + 1)}. Its cases are ${cases}.`,
    );
  }
  const names = [...new Set(evals.map(({ name }) => name))];
  const choice = names.length > 0 ? `The evals are ${listSome(names, 20)}.` : 'There are no files in evals/.';
  throw new CannotRun(`There is no eval named ${asked}. ${choice}`);
}

function refuseUnknownSandbox({ pluginSandbox: mode }: Options, isOz0Used: boolean): void {
  if (mode === undefined || isOz0Used || SANDBOX_MODES.includes(mode)) return;
  throw new CannotRun(`plugin-sandbox must be one of ${SANDBOX_MODES.join(', ')}, not ${JSON.stringify(mode)}.`);
}

function refuseWrongRuntime(options: Options, isOz0Used: boolean): void {
  if (options.runtime === 'oz0' && !hasOz0(options))
    throw new CannotRun(
      'runtime is oz0, but there is no oz0 on PATH. Give its path or URL as oz0, or use runtime embedded.',
    );
  if (options.runtime === 'oz0' && !isOz0Used)
    throw new CannotRun('runtime is oz0, but no plugin here has an oz0-plugin.yaml. Use runtime auto.');
  const used = isOz0Used ? 'oz0' : 'embedded';
  const foreign = givenOptions(options, ({ runtime }) => runtime && runtime !== used).map(
    (key) => `--${optionName(key)}`,
  );
  if (foreign.length === 0) return;
  const able = isOz0Used ? 'the embedded runtime' : 'a real oz0';
  throw new CannotRun(
    `Only ${able} can honour ${foreign.join(' and ')}, and this run uses the ${used} runtime. Leave it out.`,
  );
}
