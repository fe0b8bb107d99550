// What the gate added to start a server, and the settings that say the same.
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { Environment } from '../../system/environment.ts';
import { relativePath } from '../../util/files.ts';
import { type JsonObject, mapStrings } from '../../util/json.ts';

export interface Guess {
  /** After its own. */
  args: string[];
  /** Placeholders. */
  env: Environment;
}

/** An entry for `servers:`. A variable that is set wins over its placeholder. */
export function pinnedServer({ launch }: ServerSpec, { dir }: Plugin, guess?: Guess): JsonObject {
  if (launch.kind === 'remote') return { url: launch.url };
  const defaults = Object.entries(guess?.env ?? {}).map(([name, value]) => [name, withDefault(name, value)]);
  const args = [...launch.args, ...(guess?.args ?? [])];
  const env = { ...launch.env, ...Object.fromEntries(defaults) };
  // Kotoba loads the plugin, so there is no command to give.
  if (launch.kind === 'kotoba') return { env };
  const cwd = relativePath(dir, launch.cwd);
  const entry = {
    ...(launch.kind === 'command'
      ? { command: launch.command }
      : { package: `${launch.registry}:${launch.name}${launch.extras ?? ''}` }),
    ...(args.length > 0 && { args }),
    ...(Object.keys(env).length > 0 && { env }),
    ...(cwd !== '.' && { cwd }),
  };
  return mapStrings(entry, (text) => (text === dir ? '.' : text.replaceAll(`${dir}/`, '')));
}

/** A default cannot hold another variable. */
const withDefault = (name: string, value: string): string => (value.includes('${') ? value : `\${${name}:-${value}}`);

/** The same on one line, for a message. */
export function pinnedText(spec: ServerSpec, plugin: Plugin, guess?: Guess): string {
  const names = Object.keys(guess?.env ?? {});
  const entry = JSON.stringify(pinnedServer(spec, plugin, guess), null, 1)
    .replace(/\n\s*/g, ' ')
    .replace(/"(\w+)":/g, '$1:');
  return `servers: { ${spec.id}: ${entry} }${names.length > 0 ? ` and env: [${names.join(', ')}]` : ''}`;
}
