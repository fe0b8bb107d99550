import { defineRules, error } from '../core/rules.ts';

export const rules = {
  ...defineRules('drill', {
    'drill.runtime': error("The drill's own job process or journal broke."),
  }),
  ...defineRules('lint', {
    'tool.unknown': error('An agent, flow, policy, eval or drill names a tool that the plugin lacks.'),
    'name.unknown': error('A file names an agent, a skill, a prompt, a step or a service that the plugin lacks.'),
  }),
  ...defineRules('evals', {
    'policy.when': error("A policy rule's `when` could not be evaluated for a call."),
    'model.key': error("A model was to be called, and its vendor's key is not set."),
    'model.error': error("A model's API refused a request, or the model refused to answer or stopped early."),
    'model.price': error('An agent has `max_cost_usd`, and the cost of an answer is unknown.'),
  }),
};
