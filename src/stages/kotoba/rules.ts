import type { Rules } from '../../core/rules.ts';

export const rules = {
  'kotoba.load': {
    stage: 'kotoba',
    severity: 'error',
    summary: "A plugin's module raises, exits or hangs while Kotoba loads it.",
  },
  'kotoba.import': { stage: 'kotoba', severity: 'error', summary: "An import of a plugin's module does not resolve." },
  'kotoba.loaded': {
    stage: 'kotoba',
    severity: 'error',
    summary:
      'Kotoba registers no tool of a plugin under `plugin:NAME`, or a tool lies in a folder that it does not read.',
  },
  'kotoba.name': {
    stage: 'kotoba',
    severity: 'error',
    summary: "A tool's name is taken by a built-in tool, or by another of the plugin's.",
  },
  'kotoba.schema': {
    stage: 'kotoba',
    severity: 'error',
    summary: '`SCHEMA` is missing, or is not a flat function tool with name, description and parameters.',
  },
  'kotoba.risk': {
    stage: 'kotoba',
    severity: 'error',
    summary: '`RISK` is not one that Kotoba knows. A warning where it is missing.',
  },
  'kotoba.coroutine': {
    stage: 'kotoba',
    severity: 'error',
    summary: '`execute` is missing, is not async, or does not take `args` and `ctx`.',
  },
  'kotoba.expressions': {
    stage: 'kotoba',
    severity: 'error',
    summary: '`EXPRESSIONS` has a state or a face that Kotoba does not know.',
  },
  'kotoba.check': {
    stage: 'kotoba',
    severity: 'error',
    summary: '`check()` raises, hangs, or does not return a bool. A warning where it is slow.',
  },
  'kotoba.offered': {
    stage: 'kotoba',
    severity: 'error',
    summary: 'A tool is not offered in work mode. A warning where its `check()` is false.',
  },
  'kotoba.arguments': {
    stage: 'kotoba',
    severity: 'error',
    summary: 'A tool raises or returns nothing for bad arguments. A warning for `args=None`.',
  },
  'kotoba.offline': {
    stage: 'kotoba',
    severity: 'error',
    summary: 'A tool raises or returns nothing when the network is down.',
  },
  'kotoba.loop': {
    stage: 'kotoba',
    severity: 'error',
    summary: "Kotoba's loop does not accept a tool's answer to valid arguments.",
  },
  'kotoba.timeout': {
    stage: 'kotoba',
    severity: 'warning',
    summary: 'A tool does not answer a generated call in time.',
  },
  'kotoba.pytest': {
    stage: 'kotoba',
    severity: 'error',
    summary: "A test of the plugin's own pytest suite fails, or the suite runs no test.",
  },
} as const satisfies Rules;
