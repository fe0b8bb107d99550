import { fieldsNamed, oz0ExtrasOf } from '../../plugin/oz0-extras.ts';
import type { Spot } from '../../plugin/source/spot.ts';
import type { Problem, Rules } from '../../report/problem.ts';
import { scalarText } from '../../support/json.ts';
import type { Check } from '../lint.ts';

export const rules = {
  'requires.missing': {
    severity: 'error',
    summary: 'A header or an event source uses a secret that `requires.secrets` does not list.',
  },
  'requires.duplicate': { severity: 'warning', summary: '`requires.secrets` lists a secret twice.' },
  'requires.case': { severity: 'error', summary: 'A header names a secret in other than capitals.' },
} as const satisfies Rules;

const REFERENCE = /\$\{([A-Za-z_]\w*)\}/g;

export const check: Check = ({ plugin }) => {
  const extras = oz0ExtrasOf(plugin);
  if (!extras) return [];
  const list = extras.manifest.at('requires', 'secrets');
  const declared = list.texts;
  const headers = extras.manifest.at('tools').items.flatMap((tool) => tool.at('headers').members);
  const namesIn = ({ text = '' }: Spot) => Array.from(text.matchAll(REFERENCE), ([, name = '']) => name);
  const uses = [
    ...headers.flatMap((spot) => namesIn(spot).map((name) => ({ spot, name }))),
    ...fieldsNamed('secret', extras.eventSources).map((spot) => ({ spot, name: namesIn(spot)[0] ?? spot.text ?? '' })),
  ].filter(({ name }) => /^[A-Z_][A-Z\d_]*$/.test(name));
  const missing = uses.filter(
    ({ name }, index) => !declared.includes(name) && uses.findIndex((use) => use.name === name) === index,
  );
  return [
    ...headers.flatMap(inCapitals),
    ...missing.map(
      ({ spot, name }): Problem => ({
        rule: 'requires.missing',
        at: spot.valuePlace,
        message: `${spot.label} uses the secret ${name}, which the plugin does not require`,
        fix: `add ${name} to requires.secrets`,
        edit: { kind: 'append', spot: list, value: name },
      }),
    ),
    ...list.items
      .filter((item, index) => declared.indexOf(scalarText(item.value)) < index)
      .map(
        (spot): Problem => ({
          rule: 'requires.duplicate',
          at: spot.place,
          message: `requires.secrets lists ${spot.text} twice`,
          fix: `remove the second ${spot.text}`,
          edit: { kind: 'remove', spot },
        }),
      ),
  ];
};

function inCapitals(spot: Spot): Problem[] {
  const wrong = spot.text?.match(REFERENCE)?.find((reference) => reference !== reference.toUpperCase());
  if (!spot.text || !wrong) return [];
  const value = spot.text.replace(REFERENCE, (reference) => reference.toUpperCase());
  const message = `${spot.label} has ${wrong}, but a secret's name is in capitals`;
  return [
    {
      rule: 'requires.case',
      at: spot.valuePlace,
      message,
      fix: `write ${wrong} as ${wrong.toUpperCase()}`,
      edit: { kind: 'set', spot, value },
    },
  ];
}
