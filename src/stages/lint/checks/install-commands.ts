// The install command in a README is the first thing that a user runs.
import { dirname, join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readText } from '../../../source/text.ts';
import { isObject, listOf } from '../../../util/json.ts';
import { suggest } from '../../../util/text.ts';

export const rules = defineRules('lint', {
  'readme.install': warning(
    "A README tells users to install a plugin that the repository's marketplace does not list.",
  ),
});

const INSTALL = /(?<=\bplugin install )([\w.-]{1,100})@([\w.-]{0,100}\w)/g;
const PLACEHOLDER = /^[A-Z_-]+$|^(plugin|name)$|(plugin|skill)[-_]name|^(my|your|some|example)[-_]/;

export const check: Check = ({ plugin }) => {
  const entry = plugin.parts.find(({ format }) => format === 'claude')?.entry;
  if (!entry) return [];
  const dirs = new Set([plugin.dir]);
  // The marketplace's own README is read once, with its first local plugin.
  if (isFirstLocal(entry)) dirs.add(dirname(dirname(entry.file)));
  return [...dirs].flatMap((dir) => unlistedIn(join(dir, 'README.md'), entry));
};

function isFirstLocal({ parent, path }: SourceNode): boolean {
  const first = listOf(parent.value).findIndex((entry) => isObject(entry) && typeof entry.source === 'string');
  return first === path.at(-1);
}

function unlistedIn(readme: string, own: SourceNode): Problem[] {
  const source = readText(readme, []);
  if (!source) return [];
  const marketplace = own.parent.parent;
  const others = [...source.text.matchAll(INSTALL)].filter(
    ([, name = '', from]) =>
      from === marketplace.at('name').text && name !== own.at('name').text && !PLACEHOLDER.test(name),
  );
  if (others.length === 0) return [];
  const listed = new Set(own.parent.items.flatMap((entry) => entry.at('name').text ?? []));
  return others.flatMap(({ 1: name = '', 2: from, index }): Problem | [] => {
    if (listed.has(name) || marketplace.at('renames', name).text) return [];
    return {
      rule: 'readme.install',
      at: source.placeAt(index),
      message: `this install command fails, since the marketplace ${from} has no plugin named ${name}`,
      fix: suggest(name, [...listed], 'add the plugin to marketplace.json'),
    };
  });
}
