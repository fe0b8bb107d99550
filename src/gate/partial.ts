import { type OptionKey, type Options, optionName } from '../core/options.ts';

const NARROWING: OptionKey[] = ['eval', 'changedOnly', 'onlyNew', 'drillOnly', 'sessionTrace'];

/** The options that leave part of the gate out, by name. A shard is known by its own field. */
export const narrowedBy = (options: Options): string[] => NARROWING.filter((key) => options[key]).map(optionName);
