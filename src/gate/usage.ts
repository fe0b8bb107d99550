import type { Plugin } from '../plugin/plugin.ts';
import { CannotRun } from '../support/errors.ts';
import { listSome } from '../support/text.ts';
import { type OptionKey, type Options, optionName } from './options.ts';

const OZ0_ONLY: OptionKey[] = ['nodeBinary', 'runtimeBundle', 'pluginSandbox', 'context'];

const CONTRADICTIONS: [OptionKey, OptionKey][] = [
  ['record', 'recordStale'],
  ['live', 'recordStale'],
  ['drillOnly', 'maxAmplification'],
];

/** Throws where the options ask for something that no run can give. */
export function refuseImpossible(options: Options, plugins: Plugin[]): void {
  const foreign = OZ0_ONLY.filter((key) => options[key] !== undefined).map((key) => `--${optionName(key)}`);
  if (foreign.length > 0)
    throw new CannotRun(
      `Only a real oz0 can honour ${foreign.join(' and ')}, and this run uses the embedded runtime. Leave it out.`,
    );
  const [a, b] = CONTRADICTIONS.find((pair) => pair.every((key) => options[key])) ?? [];
  if (a && b) throw new CannotRun(`${optionName(a)} and ${optionName(b)} contradict each other. Give one of them.`);
  if (options.cassettes !== undefined && plugins.length > 1) {
    throw new CannotRun(
      `cassettes names one folder, and there are ${plugins.length} plugins. Give the path of one plugin.`,
    );
  }
  const names = [...new Set(plugins.flatMap(({ evals }) => evals.map(({ name }) => name)))];
  if (options.eval === undefined || names.includes(options.eval)) return;
  const choice = names.length > 0 ? `The evals are ${listSome(names, 20)}.` : 'There are no files in evals/.';
  throw new CannotRun(`There is no eval named ${options.eval}. ${choice}`);
}
