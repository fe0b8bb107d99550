import { join, win32 } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isFile } from '../../../util/files.ts';
import { entriesOf } from '../../entry.ts';
import { oneOrMore } from '../../expect.ts';
import { type Host, readHostServer, remoteServer } from '../../host-server.ts';
import { literal } from '../../placeholders.ts';
import { hasArchives } from '../../release-scripts.ts';
import type { ServerSpec } from '../../server.ts';
import { hasShape } from './shape.ts';

export function checkManifest(manifest: SourceNode, dir: string, problems: Problem[]): void {
  hasShape(manifest, 'manifest', problems);
  for (const node of oneOrMore(manifest.at('contextFileName'))) {
    if (node.text === undefined) continue;
    if (win32.isAbsolute(node.text) || node.text.split(/[\\/]/).includes('..')) {
      const message = `Gemini CLI refuses ${node.text} as a context file, since the path is absolute or has .. in it`;
      const fix = "put the file in the extension, and give its path from the extension's folder";
      problems.push({ rule: 'gemini.context', at: node.valuePlace, message, fix });
      continue;
    }
    if (isFile(join(dir, node.text))) continue;
    const message = `${node.text} does not exist, so Gemini CLI gives the model no context from it`;
    problems.push({ rule: 'gemini.context', at: node.valuePlace, message, fix: 'add the file, or correct the name' });
  }
}

/** A server starts in the user's project, for which its own home stands. */
function geminiHost(dir: string): Host {
  const values: Record<string, string> = { extensionPath: literal(dir), workspacePath: '${HOME}' };
  return {
    startsIn: 'elsewhere',
    expand: (text) =>
      text
        .replace(/\$\{(extensionPath|workspacePath|\/|pathSeparator)\}/g, (_, name) => values[name] ?? '/')
        .replace(/(?<!\$)\$([A-Za-z_]\w*)/g, '${$1}'),
  };
}

export function readServers(manifest: SourceNode, dir: string, problems: Problem[]): ServerSpec[] {
  const settings = manifest.at('settings').items.flatMap((setting) => setting.at('envVar').text ?? []);
  // The user may leave a setting empty.
  const host = { ...geminiHost(dir), env: Object.fromEntries(settings.map((name) => [name, `\${${name}:-}`])) };
  return manifest.at('mcpServers').entries.flatMap(([name, node]) => {
    const httpUrl = node.at('httpUrl').text;
    const server = httpUrl ? remoteServer(name, node, host, 'http', httpUrl) : readHostServer(name, node, dir, host);
    if (!server) {
      const message = `${node.label} has none of command, url and httpUrl`;
      problems.push({ rule: 'field.missing', at: node.place, message, fix: 'give it one of the three' });
      return [];
    }
    problems.push(...relativeEntry(node, dir));
    const added = entriesOf(server).find(({ file, node: named }) => named.label.endsWith('command') && !isFile(file));
    return added && hasArchives(dir)
      ? { ...server, unstartable: "its program is only in a release's archive" }
      : server;
  });
}

function relativeEntry(server: SourceNode, dir: string): Problem[] {
  if (server.at('cwd').text?.includes('${extensionPath}')) return [];
  const words = [server.at('command'), ...server.at('args').items];
  const node = words.find(({ text = '' }) => /\.([cm]?[jt]s|py|sh)$/.test(text) && isFile(join(dir, text)));
  if (!node?.text || words.some(({ text }) => text?.includes('${extensionPath}'))) return [];
  const value = `\${extensionPath}/${node.text.replace(/^\.\//, '')}`;
  return [
    {
      rule: 'gemini.relative-path',
      at: node.valuePlace,
      message: `Gemini CLI looks for ${node.text} in the user's project, not in the extension`,
      fix: `change it to ${value}`,
      edit: { kind: 'set', node, value },
    },
  ];
}
