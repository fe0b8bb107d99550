import { resolve } from 'node:path';
import * as core from '@actions/core';
import { type Options, optionName, parseOptions, pathsOf } from '../core/options.ts';
import { CannotRun } from '../util/errors.ts';
import { keepSecret } from '../util/secrets.ts';
import { checkoutOf, defaultPaths } from './checkout.ts';
import { readEvent, type WorkflowEvent } from './event.ts';

export interface Inputs {
  paths: string[];
  options: Options;
  event: WorkflowEvent;
  isBaseFromEvent: boolean;
  /** `paths` are the reports of shards. */
  merge: boolean;
  comment: boolean;
  checkRun: boolean;
  token: string;
  /** Why none of the plugins' code may run, if it may not. */
  withheld?: string;
}

const lines = (name: string): string[] => core.getMultilineInput(name).filter(Boolean);

function isOn(name: string): boolean {
  const given = core.getInput(name);
  if (/^(true|false|)$/i.test(given)) return given.toLowerCase() === 'true';
  throw new CannotRun(`${name} must be true or false, not ${JSON.stringify(given)}.`);
}

/** An empty input is unset, so that plugin-gate.yaml still decides. */
export function readInputs(): Inputs {
  const options = parseOptions('check', (key, { repeats }) =>
    repeats ? lines(optionName(key)) : [core.getInput(optionName(key))].filter(Boolean),
  );
  if (core.isDebug()) options.logLevel ??= 'debug';
  const merge = isOn('merge');
  const paths = lines('path').length > 0 || merge ? lines('path') : defaultPaths();
  const event = readEvent(checkoutOf(paths));
  const isBaseFromEvent = options.base === undefined;
  options.base ??= event.base;
  const token = core.getInput('token');
  keepSecret(token);
  const isWithheld = !isOn('allow-pull-request-target') && event.name === 'pull_request_target';
  return {
    paths,
    options,
    event,
    isBaseFromEvent,
    merge,
    comment: isOn('comment'),
    checkRun: isOn('check-run'),
    token,
    withheld: isWithheld
      ? 'the event is pull_request_target, where plugin code runs only with allow-pull-request-target'
      : undefined,
  };
}

/** The files and folders that the workflow itself asks to have read. */
export function pathsGiven({ paths, options }: Inputs): string[] {
  return [...paths.map((path) => resolve(path)), ...pathsOf(options, 'read', process.cwd())];
}
