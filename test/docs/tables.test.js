// The manual's tables against action.yml, `--help` and the schemas.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { codeSpans, read, tablesOf } from '../support/docs.js';
import { project } from '../support/project.js';

const manifest = parse(read('action.yml'));
const namesIn = (table) => table.flatMap(([first]) => codeSpans(first)).sort();

test.each([
  ['Inputs', manifest.inputs],
  ['Outputs', manifest.outputs],
])('the table of %s has exactly those of action.yml', (title, declared) => {
  const section = read('docs/action.md').split(`\n## ${title}\n`)[1].split('\n## ')[0];
  const asSettings = codeSpans(/^These mean the same.*/m.exec(section)?.[0] ?? '');
  const documented = [...namesIn(tablesOf('docs/action.md', title).flat()), ...asSettings];
  expect(documented.sort()).toEqual(Object.keys(declared).sort());
});

test('a default that action.yml spells out is the one in the table', () => {
  const stated = tablesOf('docs/action.md', 'Inputs')
    .flat()
    .flatMap(([name, , given]) => {
      const { description } = manifest.inputs[codeSpans(name)[0]];
      const [, after, before] = /By default, (\d+|`[^`]+`)\.|([^\s,]+) \(the default\)/.exec(description) ?? [];
      return after || before
        ? { name, given: given.replaceAll(',', ''), wanted: (after ?? before).replaceAll('`', '') }
        : [];
    });
  expect(stated.length).toBeGreaterThan(3);
  for (const { name, given, wanted } of stated) expect(codeSpans(given)[0] ?? given, name).toBe(wanted);
});

/** Every command that runs, with its flags as the manual writes them: `--base REF`. */
async function commandsUnder(words = []) {
  const { stdout } = await project().run([...words, '--help']);
  const below = stdout.split('\nCommands:\n')[1]?.match(/(?<=^ {2})(?!help)\w+/gm);
  if (below) return (await Promise.all(below.map((name) => commandsUnder([...words, name])))).flat();
  const flags = [...stdout.matchAll(/^ {2}(?:-\w, )?(--(?!help)[\w-]+)(?: <(.+?)>)?/gm)];
  return [[words.join(' '), flags.map(([, flag, value]) => (value ? `${flag} ${value.toUpperCase()}` : flag)).sort()]];
}

test("the tables of commands and flags are those of each command's --help", async () => {
  const commands = await commandsUnder();
  const [shared, own] = tablesOf('docs/cli.md', 'Flags');
  const rowsFor = (command) => [...shared, ...own].filter(([, takers]) => codeSpans(takers).includes(command));
  expect(commands.map(([command]) => [command, namesIn(rowsFor(command))])).toEqual(commands);

  const documented = namesIn(tablesOf('docs/cli.md', 'Commands')[0]).flatMap((usage) => {
    const [, first, alternatives] = /^(\w+)(?: ([a-z]+(?:\\\|[a-z]+)+))?/.exec(usage);
    return alternatives?.split('\\|').map((second) => `${first} ${second}`) ?? first;
  });
  expect(documented.sort()).toEqual(commands.map(([command]) => command).sort());

  const isInput = (flag) => /^--([\w-]+)/.exec(flag)[1] in manifest.inputs;
  expect([namesIn(shared).filter((flag) => !isInput(flag)), namesIn(own).filter(isInput)]).toEqual([[], []]);
});

test.each([
  ['plugin-gate', 'docs/settings.md', 'plugin-gate.yaml'],
  ['eval', 'docs/evals.md', undefined],
  ['drill', 'docs/services.md', 'The crash drill'],
])('the keys of schemas/%s.schema.json are those of the table in %s', (schema, page, title) => {
  const keys = Object.keys(JSON.parse(read(`schemas/${schema}.schema.json`)).properties);
  expect(namesIn(tablesOf(page, title)[0])).toEqual(keys.filter((key) => key !== '$schema').sort());
});
