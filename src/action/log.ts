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
