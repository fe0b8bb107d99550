// JSON Schema passes over a keyword that it does not know, so a misspelt one checks nothing.

import { dirname, resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import { agentsIn } from '../../../plugin/eval.ts';
import { withSteps } from '../../../plugin/expect.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import { meantKeyword, NAMING, NESTING, NOTE } from '../../../plugin/schema-keywords.ts';
import type { Vocabulary } from '../../../plugin/user-schema.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { isObject } from '../../../util/json.ts';
import { nearest } from '../../../util/text.ts';

export const rules = defineRules('lint', {
  'schema.keyword': warning('The JSON Schema of an eval or an agent has a keyword or a format that checks nothing.'),
});

export const check: Check = async ({ plugin }) => {
  const schemas = schemasOf(plugin);
  if (schemas.length === 0) return [];
  const { vocabularyOf } = await import('../../../plugin/user-schema.ts');
  return schemas.flatMap((schema) => unknownIn(schema, vocabularyOf(schema.at('$schema').value)));
};

function schemasOf({ dir, agents, evals }: Plugin): SourceNode[] {
  const cases = evals.flatMap(({ definition }) => definition?.cases ?? []);
  const fields = [
    ...cases
      .flatMap(({ expect }) => withSteps(expect))
      .map(({ node }) => ({ field: node.at('schema'), base: dirname(node.file) })),
    ...[...agents, ...agentsIn(evals)].flatMap(({ node }) =>
      ['input_schema', 'output_schema'].map((name) => ({ field: node.at(name), base: dir })),
    ),
  ];
  const files = new Set(fields.flatMap(({ field, base }) => (field.text ? resolve(base, field.text) : [])));
  const inPlace = fields.map(({ field }) => field).filter(({ value }) => isObject(value));
  return [...inPlace, ...[...files].flatMap((file) => readDoc(file, []) ?? [])];
}

function unknownIn(schema: SourceNode, vocabulary: Vocabulary): Problem[] {
  return schema.entries.flatMap(([keyword, node]): Problem[] => {
    if (!vocabulary.keywords.includes(keyword))
      return NOTE.test(keyword) ? [] : [unknownKeyword(keyword, node, vocabulary)];
    if (keyword === 'format') return unknownFormat(node, vocabulary);
    if (NAMING.includes(keyword)) return node.members.flatMap((inner) => unknownIn(inner, vocabulary));
    if (NESTING.includes(keyword)) return [node, ...node.items].flatMap((inner) => unknownIn(inner, vocabulary));
    return [];
  });
}

function unknownKeyword(keyword: string, node: SourceNode, { dialect, keywords }: Vocabulary): Problem {
  const meant = meantKeyword(keyword, keywords);
  return {
    rule: 'schema.keyword',
    at: node.place,
    message: `${keyword} is not a keyword of JSON Schema ${dialect}, so it checks nothing`,
    fix: meant ? `rename it to ${meant}` : 'remove it, or move it under properties if it names a field',
  };
}

function unknownFormat(node: SourceNode, { formats }: Vocabulary): Problem[] {
  if (node.text === undefined || formats.includes(node.text)) return [];
  const near = nearest(node.text, formats);
  return [
    {
      rule: 'schema.keyword',
      at: node.valuePlace,
      message: `the format ${node.text} is not known, so it checks nothing`,
      fix: near ? `change it to ${near}` : 'use pattern instead',
    },
  ];
}
