import type { Problem } from '../../../../core/problem.ts';
import { defineRules, error, warning } from '../../../../core/rules.ts';
import type { SourceNode } from '../../../../source/node.ts';
import { scalarText } from '../../../../util/json.ts';
import type { Check } from '../../../check.ts';
import { fieldsNamed, oz0ExtrasOf } from '../extras.ts';

export const rules = defineRules('lint', {
  'requires.missing': error('A header or an event source uses a secret that `requires.secrets` does not list.'),
  'requires.duplicate': warning('`requires.secrets` lists a secret twice.'),
  'requires.case': error('A header names a secret that is not written in capitals.'),
});

const REFERENCE = /\$\{([A-Za-z_]\w*)\}/g;

export const check: Check = ({ plugin }) => {
  const extras = oz0ExtrasOf(plugin);
  if (!extras) return [];
  const list = extras.manifest.at('requires', 'secrets');
  const declared = list.texts;
  const headers = extras.manifest.at('tools').items.flatMap((tool) => tool.at('headers').members);
  const namesIn = ({ text = '' }: SourceNode) => Array.from(text.matchAll(REFERENCE), ([, name = '']) => name);
  const uses = [
    ...headers.flatMap((node) => namesIn(node).map((name) => ({ node, name }))),
    ...fieldsNamed('secret', extras.eventSources).map((node) => ({ node, name: namesIn(node)[0] ?? node.text ?? '' })),
  ].filter(({ name }) => /^[A-Z_][A-Z\d_]*$/.test(name));
  const missing = uses.filter(
    ({ name }, index) => !declared.includes(name) && uses.findIndex((use) => use.name === name) === index,
  );
  return [
    ...headers.flatMap(inCapitals),
    ...missing.map(
      ({ node, name }): Problem => ({
        rule: 'requires.missing',
        at: node.valuePlace,
        message: `${node.label} uses the secret ${name}, which the plugin does not require`,
        fix: `add ${name} to requires.secrets`,
        edit: { kind: 'append', node: list, value: name },
      }),
    ),
    ...list.items
      .filter((item, index) => declared.indexOf(scalarText(item.value)) < index)
      .map(
        (node): Problem => ({
          rule: 'requires.duplicate',
          at: node.place,
          message: `requires.secrets lists ${node.text} twice`,
          fix: `remove the second ${node.text}`,
          edit: { kind: 'remove', node },
        }),
      ),
  ];
};

function inCapitals(node: SourceNode): Problem[] {
  const wrong = node.text?.match(REFERENCE)?.find((reference) => reference !== reference.toUpperCase());
  if (!node.text || !wrong) return [];
  const value = node.text.replace(REFERENCE, (reference) => reference.toUpperCase());
  const message = `${node.label} has ${wrong}, but a secret's name must be in capitals`;
  return [
    {
      rule: 'requires.case',
      at: node.valuePlace,
      message,
      fix: `write ${wrong} as ${wrong.toUpperCase()}`,
      edit: { kind: 'set', node, value },
    },
  ];
}
