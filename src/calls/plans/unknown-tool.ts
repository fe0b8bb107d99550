// Models get names wrong. The answer also shows how this server says that it has no such tool.
import { makeStep, type Plan } from '../plan.ts';
import type { Step } from '../record.ts';

export const UNKNOWN_TOOL = 'plugin_gate_no_such_tool';

export const makeUnknownStep = (server: string): Step =>
  makeStep({ kind: 'tool', name: `${server}.${UNKNOWN_TOOL}` }, {}, false);

export const plan: Plan = {
  name: 'unknown-tool',
  rank: 30,
  run: ({ server }, call) => call(makeUnknownStep(server)),
};
