import * as core from '@actions/core';
import { type Options, optionName, parseOptions } from '../gate/options.ts';

export interface Inputs {
  paths: string[];
  options: Options;
}

const lines = (name: string): string[] => core.getMultilineInput(name).filter(Boolean);

/** An empty input is unset, so that plugin-gate.yaml still decides. */
export function readInputs(): Inputs {
  const options = parseOptions('check', (key, { repeats }) =>
    repeats ? lines(optionName(key)) : [core.getInput(optionName(key))].filter(Boolean),
  );
  if (core.isDebug()) options.logLevel ??= 'debug';
  return { paths: lines('path'), options };
}
