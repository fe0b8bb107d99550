import { stringify } from 'yaml';
import type { Plugin } from '../../plugin/plugin.ts';
import { pinnedServer } from '../../servers/guess/pin.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { redactAll } from '../../util/secrets.ts';

/** The text of a plugin-gate.yaml that starts the servers as this run did, and runs a drill. Undefined where none is needed. */
export function settingsText(plugin: Plugin, servers: PooledServer[], hasCommand: boolean): string | undefined {
  const needsSaying = ({ spec, guess, listing }: PooledServer) =>
    listing && (guess || spec.program?.guessedArgs.length || (hasCommand && spec.chosen && !spec.node));
  // Under `servers`, a command is taken to speak stdio.
  const pinned = servers.filter(needsSaying).filter(({ plan }) => !plan?.http);
  const drill = (plugin.drill && plugin.settings.drill === undefined) || undefined;
  if (pinned.length === 0 && !drill) return undefined;
  const names = pinned.flatMap(({ guess }) => Object.keys(guess?.env ?? {}));
  const isSlow = pinned.some(({ startMs = 0 }) => startMs > plugin.settings.callTimeout / 2);
  const entries = pinned.map(({ spec, guess }) => [spec.id, pinnedServer(spec, plugin, guess)]);
  const settings = {
    servers: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    env: names.length > 0 ? [...new Set(names)] : undefined,
    call_timeout: isSlow ? '90s' : undefined,
    drill,
  };
  const note = names.length > 0 ? '# A variable that is not set gets the placeholder after its name.\n' : '';
  return note + stringify(redactAll(settings));
}
