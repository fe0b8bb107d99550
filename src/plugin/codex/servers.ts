import { isAbsolute, join, resolve } from 'node:path';
import type { Problem } from '../../report/problem.ts';
import { isFile, isInside } from '../../support/files.ts';
import { isObject } from '../../support/json.ts';
import { validatorOf } from '../../support/on-demand.ts';
import { type Host, readHostServer } from '../host-server.ts';
import { literal, placeholdersIn, runsShell } from '../placeholders.ts';
import type { PluginPart } from '../plugin.ts';
import type { ServerSpec } from '../server.ts';
import { readDoc } from '../source/read.ts';
import type { Spot } from '../source/spot.ts';
import { validate } from '../source/validate.ts';
import { componentPath } from './manifest.ts';

const serverSchema = validatorOf('codex-server');

const CODEX: Host = { expand: literal, startsIn: 'elsewhere' };
const LOCAL_FIELDS = ['command', 'args', 'env', 'env_vars', 'cwd'];
const REMOTE_FIELDS = ['url', 'bearer_token_env_var', 'http_headers', 'env_http_headers', 'oauth_resource'];
/** The rest of `env_vars` is optional as a rule (a proxy, a log level), and a placeholder there would do harm. */
const SECRET_NAME = /^\w*(KEY|TOKEN|SECRET|PASSWORD)$/;

const isSet = ({ value }: Spot) => value !== undefined && value !== null;

export function readServers(
  manifest: Spot | undefined,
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
    .filter(([name, spot]) => name !== '$schema' && spot.at('enabled').value !== false)
    .map(([name, spot]) => (isValid(name, spot, problems) ? readServer(name, spot, dir, problems) : undefined));
  return { servers: servers.filter((server) => server !== undefined), incomplete: servers.includes(undefined) };
}

function isValid(name: string, spot: Spot, problems: Problem[]): boolean {
  if (!validate(spot, serverSchema, problems).valid) return false;
  const isLocal = isSet(spot.at('command'));
  if (!isLocal && !isSet(spot.at('url'))) {
    const message = `server ${name} has neither command nor url`;
    problems.push({ rule: 'field.missing', at: spot.place, message, fix: 'give it one of the two' });
    return false;
  }
  const refused = [...(isLocal ? REMOTE_FIELDS : LOCAL_FIELDS), 'bearer_token'].filter((key) => isSet(spot.at(key)));
  for (const key of refused) {
    problems.push({
      rule: 'field.unknown',
      at: spot.at(key).place,
      message: `Codex drops a server that has ${key} beside ${isLocal ? 'command' : 'url'}`,
      fix: key === 'bearer_token' ? 'name a variable in bearer_token_env_var instead' : `remove ${key}`,
    });
  }
  return refused.length === 0;
}

function readServer(name: string, spot: Spot, dir: string, problems: Problem[]): ServerSpec | undefined {
  const server = readHostServer(name, spot, dir, CODEX);
  if (!server) return undefined;
  problems.push(...checkVariables(spot));
  const { launch } = server;
  if (launch.kind === 'remote') {
    problems.push(...checkHeaders(spot));
    return { ...server, launch: { ...launch, transport: 'http', headers: headersOf(spot) } };
  }
  problems.push(...checkFolder(spot, dir));
  const passed = spot.at('env_vars').items.map((item) => item.text ?? item.at('name').text ?? '');
  const secrets = passed.filter((each) => SECRET_NAME.test(each)).map((each) => [each, reference(each)]);
  return { ...server, launch: { ...launch, env: { ...Object.fromEntries(secrets), ...launch.env } } };
}

const reference = (variable: string) => `\${${variable}}`;

function headersOf(spot: Spot): Record<string, string> {
  const each = (field: string, change: (text: string) => string) =>
    Object.entries(spot.at(field).textsByKey).map(([key, text]) => [key, change(text)]);
  const token = spot.at('bearer_token_env_var').text;
  return Object.fromEntries([
    ...each('http_headers', literal),
    ...each('env_http_headers', reference),
    ...(token ? [['Authorization', `Bearer ${reference(token)}`]] : []),
  ]);
}

/** Other hosts read `headers` from the same file, so it is a mistake only where Codex is given nothing instead. */
function checkHeaders(spot: Spot): Problem[] {
  if (spot.at('headers').entries.length === 0 || Object.keys(headersOf(spot)).length > 0) return [];
  const [message, fix] = ['Codex does not send headers', 'use http_headers, env_http_headers or bearer_token_env_var'];
  return [{ rule: 'field.unknown', severity: 'warning', at: spot.at('headers').place, message, fix }];
}

function checkVariables(spot: Spot): Problem[] {
  const needed = [
    spot.at('command'),
    spot.at('cwd'),
    spot.at('url'),
    ...(runsShell(spot) ? [] : spot.at('args').items),
  ];
  return [...needed, ...spot.at('env').members, ...spot.at('http_headers').members].flatMap((field) => {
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
        : `name the variable in ${isSet(spot.at('url')) ? 'env_http_headers or bearer_token_env_var' : 'env_vars'}`,
    };
  });
}

function checkFolder(spot: Spot, dir: string): Problem[] {
  if (isSet(spot.at('cwd'))) return [];
  const isBundled = ({ text = '' }: Spot) =>
    /^\.\/|\.([cm]?[jt]s|py|sh|rb|jar)$/.test(text) &&
    !isAbsolute(text) &&
    isInside(dir, resolve(dir, text)) &&
    isFile(resolve(dir, text));
  const word = [spot.at('command'), ...spot.at('args').items].find(isBundled);
  if (!word) return [];
  return [
    {
      rule: 'codex.cwd',
      at: word.valuePlace,
      message: `with no cwd, Codex looks for ${word.text} in the user's folder and not in the plugin's`,
      fix: 'set cwd to "."',
      edit: { kind: 'set', spot: spot.at('cwd'), value: '.' },
    },
  ];
}
