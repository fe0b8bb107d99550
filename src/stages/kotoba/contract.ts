// The kotoba.* rules. They run in Python, beside the plugin; this prepares their job and reads their findings.

import type { Place, Problem } from '../../core/problem.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import type { KotobaSource } from '../../plugin/server.ts';
import { makeInputs } from '../../servers/inputs/inputs.ts';
import type { HostJob } from '../../servers/kotoba/command.ts';
import type { HostOutput } from './child.ts';

const LONGEST_CALL_MS = 10_000;
const SHORTEST_LOAD_MS = 30_000;

export function contractJob(source: KotobaSource, tools: ToolDefinition[], timeout: number, callAll: boolean): HostJob {
  const inputs = tools.flatMap(({ name, inputSchema }) => {
    const made = makeInputs(inputSchema);
    return typeof made === 'string' ? [] : [[name, made.small] as const];
  });
  return {
    mode: 'check',
    sources: [source],
    inputs: Object.fromEntries(inputs),
    callAll,
    callSeconds: Math.min(timeout, LONGEST_CALL_MS) / 1000,
    loadSeconds: Math.max(timeout, SHORTEST_LOAD_MS) / 1000,
  };
}

/** A finding with no line of its own goes to `home`. */
export function contractProblems({ messages, cutShort, stderr }: HostOutput, name: string, home: Place): Problem[] {
  const problems = messages.flatMap(({ finding }) =>
    finding ? { at: home, ...(finding as Omit<Problem, 'at'>) } : [],
  );
  if (!cutShort) return problems;
  const message = `the process that checks ${name} ${cutShort}`;
  const fix =
    'read its output, and check that the plugin does not exit the process; if it does not, plugin-gate may not support this version of Kotoba';
  return [...problems, { rule: 'kotoba.load', at: home, message, fix, detail: stderr }];
}
