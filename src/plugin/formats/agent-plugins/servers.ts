import { posix, resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { validate } from '../../../source/validate.ts';
import { isObject } from '../../../util/json.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import { type Host, readHostServer } from '../../host-server.ts';
import { literal, placeholdersIn, runsShell } from '../../placeholders.ts';
import type { PluginPart } from '../../plugin.ts';
import { leavesRoot } from './root.ts';
import { checkSchemaField } from './version.ts';

const fileSchema = validatorOf('agent-plugins-mcp');

const ROOT = '${PLUGIN_ROOT}';
const DATA = '${PLUGIN_DATA}';
const HOME = '${HOME}';

function hostIn(dir: string): Host {
  const replace = (found: string) => (found === DATA ? HOME : literal(found === ROOT ? dir : found));
  return {
    expand(text, field) {
      if (field === 'command') return literal(text.startsWith('./') ? resolve(dir, text) : text);
      if (field === 'url' || field === 'headers') return literal(text);
      return text.replace(/\$\{(PLUGIN_(ROOT|DATA)\})?/g, replace);
    },
    env: { PLUGIN_ROOT: literal(dir), PLUGIN_DATA: HOME },
    startsIn: 'plugin',
  };
}

/** A server that a client would skip is not started here either, and the others still are. */
export function readServers(
  file: string,
  dir: string,
  version: string,
  problems: Problem[],
): Pick<PluginPart, 'servers' | 'incomplete'> {
  const root = readDoc(file, problems);
  if (!root) return { incomplete: true };
  const { valid } = validate(root, fileSchema, problems);
  const invalid = fileSchema.errors?.map(({ instancePath }) => `${instancePath}/`) ?? [];
  if (isObject(root.value)) problems.push(...checkSchemaField(root, 'mcp', version));
  const servers = root.at('mcpServers').entries.map(([name, node]) => {
    const pointer = `/mcpServers/${name.replaceAll('~', '~0').replaceAll('/', '~1')}/`;
    const found = node.at('type').text === 'stdio' ? checkLocal(node, dir) : checkRemote(node);
    problems.push(...found, ...checkVariables(node));
    if (found.length > 0 || invalid.some((path) => path.startsWith(pointer))) return undefined;
    return readHostServer(name, node, dir, hostIn(dir));
  });
  return {
    servers: servers.filter((server) => server !== undefined),
    incomplete: !valid || servers.includes(undefined),
  };
}

function checkLocal(server: SourceNode, dir: string): Problem[] {
  const problems: Problem[] = [];
  const refuse = (node: SourceNode, why: string, fix: string, value?: string) => {
    const edit = value === undefined ? undefined : ({ kind: 'set', node, value } as const);
    problems.push({ rule: 'agent-plugins.path', at: node.valuePlace, message: `${node.label} ${why}`, fix, edit });
  };
  const command = server.at('command');
  const program = command.text ?? '';
  if (program.startsWith(`${ROOT}/`)) {
    const value = `.${program.slice(ROOT.length)}`;
    refuse(command, `has ${ROOT}, which is not expanded there`, `change it to ${value}`, value);
  } else if (program.startsWith('./')) {
    if (leavesRoot(dir, resolve(dir, program))) refuse(command, 'leads out of the plugin', 'move the program inside');
  } else if (/\s/.test(program)) refuse(command, 'must be one word', 'move its arguments to args');
  else if (/[\\/]|\$\{/.test(program))
    refuse(command, "must be a program's bare name, or a path from ./", 'write it in one of those forms');

  const cwd = server.at('cwd');
  const [, base, rest = ''] = /^(\.(?=\/)|\$\{PLUGIN_(?:ROOT|DATA)\})(\/.*)?$/s.exec(cwd.text ?? './') ?? [];
  if (cwd.text === '.') refuse(cwd, 'must start with ./', 'change it to ./', './');
  else if (!base) refuse(cwd, `must start with ./, ${ROOT} or ${DATA}`, 'write it in one of those forms');
  else if (base === DATA ? /^\.\.(\/|$)/.test(posix.normalize(`.${rest}`)) : leavesRoot(dir, resolve(dir, `.${rest}`)))
    refuse(cwd, `leads out of ${base === DATA ? 'the data folder' : 'the plugin'}`, 'name a folder inside it');

  for (const name of ['PLUGIN_ROOT', 'PLUGIN_DATA']) {
    const node = server.at('env', name);
    if (node.value === undefined) continue;
    const message = `env may not set ${name}: the client does`;
    problems.push({ rule: 'field.value', at: node.place, message, fix: `remove ${name}` });
  }
  return problems;
}

function checkRemote(server: SourceNode): Problem[] {
  const problems: Problem[] = [];
  const url = server.at('url');
  const [why, fix] = (url.text !== undefined && whyUrlIsRefused(url.text)) || [];
  if (why && fix) problems.push({ rule: 'agent-plugins.url', at: url.valuePlace, message: `${url.label} ${why}`, fix });
  const seen = new Set<string>();
  for (const [name, header] of server.at('headers').entries) {
    const refuse = (message: string, fix: string) =>
      problems.push({ rule: 'field.value', at: header.place, message, fix });
    if (seen.has(name.toLowerCase())) refuse(`the header ${name} is given twice`, 'keep one of the two');
    else if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /(?!\t)\p{Cc}/u.test(header.text ?? ''))
      refuse(
        `${name} is not a valid HTTP header`,
        'keep spaces and colons out of its name, and line breaks out of its value',
      );
    seen.add(name.toLowerCase());
  }
  return problems;
}

function whyUrlIsRefused(text: string): [why: string, fix: string] | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    return ['is not a full HTTP address', 'write it out from https://, with no variables'];
  const { protocol, hostname, username, password } = new URL(text);
  if (username || password) return ['holds a user name or a password', 'remove them: the client handles sign-in'];
  if (text.includes('#')) return ['has a fragment', 'remove the # and what follows'];
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return protocol === 'http:' && !isLoopback
    ? ['must use HTTPS, unless it is on loopback', 'start it with https://']
    : undefined;
}

function checkVariables(server: SourceNode): Problem[] {
  const expanding = [
    ...(runsShell(server) ? [] : server.at('args').items),
    ...server.at('env').members,
    server.at('cwd'),
  ];
  const url = server.at('url');
  const fixed = [...(whyUrlIsRefused(url.text ?? '') ? [] : [url]), ...server.at('headers').members];
  return [...expanding, ...fixed].flatMap((node) => {
    const written = placeholdersIn(node).find((each) => fixed.includes(node) || (each !== ROOT && each !== DATA));
    if (!written) return [];
    const meant = [ROOT, DATA].find((each) => written === each.replace('{', '{CLAUDE_'));
    return {
      rule: 'agent-plugins.variable',
      at: node.valuePlace,
      message: `${written} is not expanded: only ${ROOT} and ${DATA} expand, in args, env and cwd`,
      fix: meant ? `change it to ${meant}` : 'write the value out, or let the server find it by itself',
    };
  });
}
