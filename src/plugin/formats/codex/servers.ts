import { isAbsolute, join, resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { validate } from '../../../source/validate.ts';
import { isFile, isInside } from '../../../util/files.ts';
import { isObject } from '../../../util/json.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import { type Host, readHostServer } from '../../host-server.ts';
import { literal, placeholdersIn, runsShell } from '../../placeholders.ts';
import type { PluginPart } from '../../plugin.ts';
import type { ServerSpec } from '../../server.ts';
import { componentPath } from './manifest.ts';

const serverSchema = validatorOf('codex-server');

const CODEX: Host = { expand: literal, startsIn: 'elsewhere' };
const LOCAL_FIELDS = ['command', 'args', 'env', 'env_vars', 'cwd'];
const REMOTE_FIELDS = ['url', 'bearer_token_env_var', 'http_headers', 'env_http_headers', 'oauth_resource'];
/** The rest of `env_vars` is optional as a rule (a proxy, a log level), and a placeholder there would do harm. */
const SECRET_NAME = /^\w*(KEY|TOKEN|SECRET|PASSWORD)$/;

const isSet = ({ value }: SourceNode) => value !== undefined && value !== null;

export function readServers(
  manifest: SourceNode | undefined,
  dir: string,
  problems: Problem[],
): Pick<PluginPart, 'servers' | 'incomplete'> {
  const field = manifest?.at('mcpServers');
  let root = isObject(field?.value) ? field : undefined;
  if (!root) {
    const file = (field && componentPath(field, dir, problems, 'file', '.mcp.json')) ?? join(dir, '.mcp.json');
    if (!isFile(file)) return { incomplete: field?.text !== undefined };
    root = readDoc(file, problems);
  }
  if (!root) return { incomplete: true };
  const declared = isSet(root.at('mcpServers')) ? root.at('mcpServers') : root;
  if (!isObject(declared.value)) {
    const message = `${declared.label || 'the file'} must be a mapping of names to servers`;
    problems.push({
      rule: 'field.type',
      at: declared.valuePlace,
      message,
      fix: 'write it as {"NAME": {"command": …}}',
    });
    return { incomplete: true };
  }
  const servers = declared.entries
    .filter(([name, node]) => name !== '$schema' && node.at('enabled').value !== false)
    .map(([name, node]) => (isValid(name, node, problems) ? readServer(name, node, dir, problems) : undefined));
  return { servers: servers.filter((server) => server !== undefined), incomplete: servers.includes(undefined) };
}

function isValid(name: string, node: SourceNode, problems: Problem[]): boolean {
  if (!validate(node, serverSchema, problems).valid) return false;
  const isLocal = isSet(node.at('command'));
  if (!isLocal && !isSet(node.at('url'))) {
    const message = `server ${name} has neither command nor url`;
    problems.push({ rule: 'field.missing', at: node.place, message, fix: 'give it one of the two' });
    return false;
  }
  const refused = [...(isLocal ? REMOTE_FIELDS : LOCAL_FIELDS), 'bearer_token'].filter((key) => isSet(node.at(key)));
  for (const key of refused) {
    problems.push({
      rule: 'field.unknown',
      at: node.at(key).place,
      message: `Codex drops a server that has ${key} beside ${isLocal ? 'command' : 'url'}`,
      fix: key === 'bearer_token' ? 'name a variable in bearer_token_env_var instead' : `remove ${key}`,
    });
  }
  return refused.length === 0;
}

function readServer(name: string, node: SourceNode, dir: string, problems: Problem[]): ServerSpec | undefined {
  const server = readHostServer(name, node, dir, CODEX);
  if (!server) return undefined;
  problems.push(...checkVariables(node));
  const { launch } = server;
  if (launch.kind === 'remote') {
    problems.push(...checkHeaders(node));
    return { ...server, launch: { ...launch, transport: 'http', headers: headersOf(node) } };
  }
  problems.push(...checkFolder(node, dir));
  const passed = node.at('env_vars').items.map((item) => item.text ?? item.at('name').text ?? '');
  const secrets = passed.filter((each) => SECRET_NAME.test(each)).map((each) => [each, reference(each)]);
  return { ...server, launch: { ...launch, env: { ...Object.fromEntries(secrets), ...launch.env } } };
}

const reference = (variable: string) => `\${${variable}}`;

function headersOf(node: SourceNode): Record<string, string> {
  const each = (field: string, change: (text: string) => string) =>
    Object.entries(node.at(field).textsByKey).map(([key, text]) => [key, change(text)]);
  const token = node.at('bearer_token_env_var').text;
  return Object.fromEntries([
    ...each('http_headers', literal),
    ...each('env_http_headers', reference),
    ...(token ? [['Authorization', `Bearer ${reference(token)}`]] : []),
  ]);
}

/** Other hosts read `headers` from the same file, so it is a mistake only where Codex is given nothing instead. */
function checkHeaders(node: SourceNode): Problem[] {
  if (node.at('headers').entries.length === 0 || Object.keys(headersOf(node)).length > 0) return [];
  const message = 'Codex does not send headers';
  const fix = 'use http_headers, env_http_headers or bearer_token_env_var';
  return [{ rule: 'field.unknown', severity: 'warning', at: node.at('headers').place, message, fix }];
}

function checkVariables(node: SourceNode): Problem[] {
  const needed = [
    node.at('command'),
    node.at('cwd'),
    node.at('url'),
    ...(runsShell(node) ? [] : node.at('args').items),
  ];
  return [...needed, ...node.at('env').members, ...node.at('http_headers').members].flatMap((field) => {
    const [written] = placeholdersIn(field);
    if (!written) return [];
    const isRoot = written.endsWith('PLUGIN_ROOT}');
    return {
      rule: 'codex.variable',
      severity: isRoot && needed.includes(field) ? 'error' : 'warning',
      at: field.valuePlace,
      message: `Codex does not expand ${written} in a server's fields`,
      fix: isRoot
        ? 'give Codex a server with "cwd": "." and paths from ./'
        : `name the variable in ${isSet(node.at('url')) ? 'env_http_headers or bearer_token_env_var' : 'env_vars'}`,
    };
  });
}

function checkFolder(node: SourceNode, dir: string): Problem[] {
  if (isSet(node.at('cwd'))) return [];
  const isBundled = ({ text = '' }: SourceNode) =>
    /^\.\/|\.([cm]?[jt]s|py|sh|rb|jar)$/.test(text) &&
    !isAbsolute(text) &&
    isInside(dir, resolve(dir, text)) &&
    isFile(resolve(dir, text));
  const word = [node.at('command'), ...node.at('args').items].find(isBundled);
  if (!word) return [];
  return [
    {
      rule: 'codex.cwd',
      at: word.valuePlace,
      message: `with no cwd, Codex looks for ${word.text} in the user's folder and not in the plugin's`,
      fix: 'set cwd to "."',
      edit: { kind: 'set', node: node.at('cwd'), value: '.' },
    },
  ];
}
