import type { Rules } from '../core/rules.ts';

export const rules = {
  'drill.runtime': { stage: 'drill', severity: 'error', summary: "The drill's own job process or journal broke." },
  'tool.unknown': {
    stage: 'lint',
    severity: 'error',
    summary: 'An agent, flow, policy, eval or drill names a tool that the plugin lacks.',
  },
  'name.unknown': {
    stage: 'lint',
    severity: 'error',
    summary: 'A file names an agent, a skill, a prompt, a step or a service that the plugin lacks.',
  },
  'policy.when': {
    stage: 'evals',
    severity: 'error',
    summary: "A policy rule's `when` could not be evaluated for a call.",
  },
  'model.key': {
    stage: 'evals',
    severity: 'error',
    summary: "A model was to be called, and its vendor's key is not set.",
  },
  'model.error': {
    stage: 'evals',
    severity: 'error',
    summary: "A model's API refused a request, or the model refused to answer or stopped early.",
  },
  'model.price': {
    stage: 'evals',
    severity: 'error',
    summary: 'An agent has `max_cost_usd`, and the cost of an answer is unknown.',
  },
} as const satisfies Rules;
