import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('kotoba', {
  'kotoba.load': error("A plugin's module raises, exits or hangs while Kotoba loads it."),
  'kotoba.import': error("An import of a plugin's module does not resolve."),
  'kotoba.loaded': error(
    'Kotoba registers no tool of a plugin under `plugin:NAME`, or a tool lies in a folder that it does not read.',
  ),
  'kotoba.name': error("A tool's name is taken by a built-in tool, or by another of the plugin's."),
  'kotoba.schema': error('`SCHEMA` is missing, or is not a flat function tool with name, description and parameters.'),
  'kotoba.risk': error('`RISK` is not one that Kotoba knows. A warning where it is missing.'),
  'kotoba.coroutine': error('`execute` is missing, is not async, or does not take `args` and `ctx`.'),
  'kotoba.expressions': error('`EXPRESSIONS` has a state or a face that Kotoba does not know.'),
  'kotoba.check': error('`check()` raises, hangs, or does not return a bool. A warning where it is slow.'),
  'kotoba.offered': error('A tool is not offered in work mode. A warning where its `check()` is false.'),
  'kotoba.arguments': error('A tool raises or returns nothing for bad arguments. A warning for `args=None`.'),
  'kotoba.offline': error('A tool raises or returns nothing when the network is down.'),
  'kotoba.loop': error("Kotoba's loop does not accept a tool's answer to valid arguments."),
  'kotoba.timeout': warning('A tool does not answer a generated call in time.'),
  'kotoba.pytest': error("A test of the plugin's own pytest suite fails, or the suite runs no test."),
});
