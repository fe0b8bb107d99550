// What plugin.json and a marketplace's entry have in common.
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isObject, scalarText } from '../../../util/json.ts';
import { componentPaths, inlineIn } from './paths.ts';
import { hasShape } from './shape.ts';

const INSTALLABLE = /^[A-Za-z0-9][\w.-]*$/;
const RESERVED = /^(claude|anthropics?)(-|$)|^cc-plugin-|official-(claude|anthropic)|(claude|anthropic)-official/;

export interface Standing {
  /** A marketplace installs the plugin under this name. */
  listed: boolean;
  /** One of Anthropic's own marketplaces lists it. */
  official: boolean;
}

export function checkManifest(manifest: SourceNode, standing: Standing, problems: Problem[]): void {
  hasShape(manifest, 'manifest', problems);
  checkName(manifest.at('name'), standing, problems);
  for (const [, option] of optionsOf(manifest)) {
    if (hasShape(option, 'option', problems, 'error')) checkChoices(option, problems);
  }
  for (const [, server] of inlineIn(manifest.at('lspServers')).flatMap(({ entries }) => entries))
    hasShape(server, 'lsp', problems);
  for (const monitor of [manifest, manifest.at('experimental')].flatMap((owner) => owner.at('monitors').items))
    hasShape(monitor, 'monitor', problems);
  for (const [, command] of manifest.at('commands').entries) {
    const given = ['source', 'content'].filter((field) => command.at(field).value !== undefined);
    if (given.length === 1 || !isObject(command.value)) continue;
    const message = `${command.label} has ${given.length === 0 ? 'neither source nor' : 'both source and'} content`;
    problems.push({ rule: 'field.value', at: command.place, message, fix: 'give it exactly one of the two' });
  }
}

/** What the plugin asks its user for, by key. */
export function optionsOf(manifest: SourceNode): [string, SourceNode][] {
  return [manifest, ...manifest.at('channels').items].flatMap((owner) => owner.at('userConfig').entries);
}

/** The paths of the components that the gate does not read any further. */
export function checkOtherPaths(manifest: SourceNode, dir: string, problems: Problem[]): void {
  const experimental = ['themes', 'monitors'].flatMap((key) => [manifest.at(key), manifest.at('experimental', key)]);
  for (const field of [...['workflows', 'outputStyles', 'types'].map((key) => manifest.at(key)), ...experimental])
    componentPaths(field, dir, 'any', problems);
  componentPaths(manifest.at('lspServers'), dir, ['.json'], problems);
}

export function checkName(node: SourceNode, { listed, official }: Standing, problems: Problem[]): void {
  const name = node.text;
  if (!name) return;
  const report = (why: string, fix: string, severity?: 'warning') =>
    void problems.push({ rule: 'claude.name', at: node.valuePlace, message: `the name ${name} ${why}`, fix, severity });
  const kebab =
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'my-plugin';
  const rename = `use lowercase letters, digits and hyphens, such as ${kebab}`;
  if (name.includes(' ') || (listed && !INSTALLABLE.test(name))) report('is not one that Claude Code installs', rename);
  else if (!official && RESERVED.test(kebab))
    report(
      'is reserved for Anthropic: the plugin installs, and only claude plugin validate refuses it',
      'name it for what it does',
    );
  else if (name !== kebab) report('is not kebab-case, which claude.ai needs to sync it', rename, 'warning');
}

function checkChoices(option: SourceNode, problems: Problem[]): void {
  const choices = option.at('options');
  const fallback = option.at('default').value;
  if (choices.value === undefined) return;
  if (fallback === undefined ? option.at('required').value : choices.texts.includes(scalarText(fallback))) return;
  problems.push({
    rule: 'field.value',
    at: choices.place,
    message: `${option.label} has options, but no default among them`,
    fix: 'set default to one of the options, or have no default and set required to true',
  });
}
