import { isAbsolute, join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isFile } from '../../../util/files.ts';
import { suggest } from '../../../util/text.ts';
import { oneOrMore } from '../../expect.ts';
import { readHostServer } from '../../host-server.ts';
import type { PluginPart, ReadContext } from '../../plugin.ts';
import { claudeHost, ROOT } from './host.ts';
import { optionsOf } from './manifest.ts';
import { componentPath, inlineIn, isPresent } from './paths.ts';
import { hasShape, readJson } from './shape.ts';

const REMOTE_TYPES = ['http', 'streamable-http', 'sse', 'ws'];
const RUNNERS = /^(node|bun|deno|tsx|ts-node|python[\d.]*|uv|npx|bash|sh|ruby|php|run)$/;
const SCRIPT = /\.([cm]?[jt]s|py|sh|rb|php)$/;

export function readServers(
  declarations: SourceNode[],
  context: ReadContext,
): Pick<PluginPart, 'servers' | 'incomplete'> {
  const { dir, problems } = context;
  const fields = declarations.map((each) => each.at('mcpServers'));
  const paths = fields
    .flatMap(oneOrMore)
    .filter(({ text }) => text !== undefined && !/^https?:.*\.(mcpb|dxt)$/.test(text));
  const named = paths.map((node) => componentPath(node, dir, ['.json', '.mcpb', '.dxt'], problems));
  const files = new Set([...[join(dir, '.mcp.json')].filter(isPresent), ...named]);
  const fromFiles = [...files].map((file) => (file?.endsWith('.json') ? serversInFile(file, problems) : undefined));
  const declared = [...fromFiles, ...fields.flatMap(inlineIn)].flatMap((mapping) => mapping?.entries ?? []);
  const options = new Map(declarations.flatMap(optionsOf));
  const sound = declared.filter(([, node]) => checkServer(node, options, context));
  const host = claudeHost(dir, options);
  // Of two with one name, the later wins. An empty url marks a server that is not set up yet.
  const servers = [...new Map(sound)]
    .filter(([, node]) => node.at('url').text !== '')
    .flatMap(([name, node]) => readHostServer(name, node, dir, host) ?? []);
  return { servers, incomplete: fromFiles.includes(undefined) || sound.length < declared.length };
}

function serversInFile(file: string, problems: Problem[]): SourceNode | undefined {
  const root = readJson(file, problems, 'config');
  const mapping = root?.at('mcpServers').value === undefined ? root : root.at('mcpServers');
  return mapping && hasShape(mapping, 'mapping', problems) ? mapping : undefined;
}

function likelyType(url: string): string {
  if (url.startsWith('ws')) return 'ws';
  return /\/sse\/?$/.test(url) ? 'sse' : 'http';
}

/** False for a server that Claude Code drops. */
function checkServer(node: SourceNode, options: Map<string, SourceNode>, context: ReadContext): boolean {
  const { problems } = context;
  const type = node.at('type');
  const url = node.at('url');
  if (type.value === undefined && url.text !== undefined && node.at('command').value === undefined) {
    problems.push({
      rule: 'claude.server-type',
      at: url.place,
      message: `${node.label} has a url but no type, so Claude Code drops it`,
      fix: `add "type": "${likelyType(url.text)}"`,
    });
    return false;
  }
  const isRemote = REMOTE_TYPES.includes(type.text ?? '');
  if (!hasShape(node, isRemote ? 'server.remote' : 'server.local', problems)) return false;
  if (!isRemote) checkEntryFile(node, context);
  if (url.text === '') {
    const message = `${node.label} has an empty url, so Claude Code shows it as failed in every session`;
    problems.push({
      rule: 'claude.empty-url',
      at: url.place,
      message,
      fix: 'give it its address, or remove the server',
    });
  }
  const values = ['env', 'headers'].flatMap((field) => node.at(field).members);
  for (const value of [node.at('command'), url, ...node.at('args').items, ...values]) {
    for (const [, key = ''] of value.text?.matchAll(/\$\{user_config\.([^}]{0,200})\}/g) ?? []) {
      if (options.has(key)) continue;
      problems.push({
        rule: 'claude.user-config',
        at: value.valuePlace,
        message: `${value.label} uses user_config.${key}, which the plugin does not declare`,
        fix: suggest(key, [...options.keys()], `add ${key} to userConfig in plugin.json`),
      });
    }
  }
  return true;
}

/** Only the program itself: any other relative path may well be meant for the user's project. */
function checkEntryFile(server: SourceNode, { dir, problems }: ReadContext): void {
  const words = [server.at('command'), ...server.at('args').items];
  const node = words.find(({ text = '' }) => !RUNNERS.test(text) && !text.startsWith('-'));
  const path = node?.text;
  if (!node || !path || path.includes('${') || isAbsolute(path) || server.at('cwd').text?.startsWith(ROOT)) return;
  const isProgram = node === words[0] ? path.includes('/') : SCRIPT.test(path);
  if (!isProgram || !(path.startsWith('./') || isFile(join(dir, path)))) return;
  const value = `${ROOT}/${path.replace(/^\.\//, '')}`;
  // Codex may read the same file, and would not expand the variable.
  const isShared = isFile(join(dir, '.codex-plugin', 'plugin.json')) && !node.file.includes('.claude-plugin');
  problems.push({
    rule: 'claude.relative-path',
    at: node.valuePlace,
    message: `Claude Code looks for ${path} in the user's project, not in the plugin`,
    fix: `change it to ${value}${isShared ? ', in a file that Codex does not read' : ''}`,
    edit: isShared ? undefined : { kind: 'set', node, value },
  });
}
