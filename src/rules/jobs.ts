import type { Rules } from '../report/problem.ts';

export const rules = {
  'tool.unknown': {
    severity: 'error',
    summary: 'An agent, flow, policy, eval or drill names a tool that the plugin lacks.',
  },
  'name.unknown': { severity: 'error', summary: 'A file names an agent or a skill that the plugin lacks.' },
  'uses.missing': { severity: 'error', summary: 'A plugin under `uses` could not be had. A warning in `lint`.' },
  'policy.when': { severity: 'error', summary: "A policy rule's `when` could not be evaluated for a call." },
  'model.key': { severity: 'error', summary: "A model was to be called, and its vendor's key is not set." },
  'model.error': { severity: 'error', summary: "A model's API refused a request, or cut its answer off." },
  'model.price': { severity: 'error', summary: 'An agent has `max_cost_usd`, and the cost of an answer is unknown.' },
  'recording.unreadable': { severity: 'error', summary: "A recording is damaged, or in another program's format." },
  'recording.orphan': { severity: 'warning', summary: 'A recording belongs to no case.' },
} as const satisfies Rules;
