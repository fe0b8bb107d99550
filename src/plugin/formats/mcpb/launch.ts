// Starts an MCPB bundle's server as its host would for a user who changed no setting.

import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { SourceNode } from '../../../source/node.ts';
import { scalarText } from '../../../util/json.ts';
import { literal } from '../../placeholders.ts';
import { commandLaunch, type Launch } from '../../server.ts';
import { variableName } from '../mcp-package/manifest.ts';

export const VARIABLE = /\$\{([^}]{0,200})\}/g;
const USER_FOLDERS = ['HOME', 'DESKTOP', 'DOCUMENTS', 'DOWNLOADS'];
export const HOST_VARIABLES = ['__dirname', 'pathSeparator', '/', ...USER_FOLDERS];

/** `root` is where the server's code is, and `dir` where the manifest is. Packing puts the files of both together. */
export function bundleLaunch(manifest: SourceNode, root: string, dir: string): Launch | undefined {
  const config = manifest.at('server', 'mcp_config');
  const entry = manifest.at('server', 'entry_point').text;
  if (config.value === undefined && entry && manifest.at('server', 'type').text === 'uv')
    return { kind: 'command', command: 'uv', args: ['run', literal(entry)], env: {}, cwd: root };
  // An override replaces the whole field.
  const field = (name: string) => {
    const override = config.at('platform_overrides', process.platform, name);
    return override.value ? override : config.at(name);
  };
  const command = field('command').text;
  if (!command) return undefined;
  const env = Object.entries(field('env').textsByKey);

  const hostValue = (name: string): string => {
    if (name === '__dirname') return literal(root);
    if (name === 'pathSeparator' || name === '/') return sep;
    return USER_FOLDERS.includes(name) ? '${HOME}' : literal(`\${${name}}`);
  };
  /** Undefined where the name is no option, or the option would be left empty. */
  const optionValues = (name: string): string[] | undefined => {
    const key = /^user_config\.(.+)/.exec(name)?.[1];
    if (key === undefined) return undefined;
    const option = manifest.at('user_config', key);
    const fallback = option.at('default').value;
    const isNeeded = option.at('required').value === true || option.at('sensitive').value === true;
    if (isNeeded && scalarText(fallback ?? '') === '') {
      const variable = env.find(([each, text]) => text === `\${${name}}` && /^[A-Za-z_]\w*$/.test(each))?.[0];
      return [`\${${variable ?? variableName(key)}}`];
    }
    if (fallback === undefined) return undefined;
    const values = [fallback]
      .flat()
      .map((value) => scalarText(value).replace(VARIABLE, (_, inner) => hostValue(inner)));
    // The server's home is new, and has none of the folders that a user's has.
    const isFolder = option.at('type').text === 'directory';
    return values.map((value) => (isFolder && value.startsWith('${HOME}') ? '${HOME}' : value));
  };
  const expand = (text: string) =>
    text.replace(VARIABLE, (whole, name, index) => {
      const rest = name === '__dirname' ? text.slice(index + whole.length).replace(VARIABLE, sep) : '';
      if (rest.length > 1 && existsSync(join(dir, rest))) return literal(dir);
      return optionValues(name)?.join(',') ?? hostValue(name);
    });
  const wholeOption = (text: string) => /^\$\{(user_config\.[^}]+)\}$/.exec(text)?.[1];
  const isLeftEmpty = (text: string) => wholeOption(text) !== undefined && !optionValues(wholeOption(text) ?? '');

  // A binary's command is a path in the bundle, even with no ./ before it.
  const isBundled = command === entry && !command.includes('${');
  return commandLaunch(expand(isBundled ? `\${__dirname}/${command}` : command), {
    args: field('args').texts.flatMap((arg) => optionValues(wholeOption(arg) ?? '') ?? expand(arg)),
    env: Object.fromEntries(env.filter(([, text]) => !isLeftEmpty(text)).map(([key, text]) => [key, expand(text)])),
    cwd: root,
  });
}
