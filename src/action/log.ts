import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';

/** Runs `work` while the runner obeys no workflow command, whatever a plugin gets into the log. */
export async function withoutCommands<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  const token = randomUUID();
  core.info(`::stop-commands::${token}`);
  try {
    return await work();
  } finally {
    core.info(`::${token}::`);
  }
}

/** setup-go has the runner turn every line with `FILE.go:1:2: TEXT` into an error, also while commands are stopped. */
export const withoutMatches = (text: string): string => text.replace(/(\.go(?::\d+:\d+)?): /g, '$1 - ');
