import { stringify } from 'yaml';
import type { Plugin } from '../../plugin/plugin.ts';
import { pinnedServer } from '../../servers/guess/pin.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { redactAll } from '../../util/secrets.ts';

/** The text of a plugin-gate.yaml that starts the servers as this run did. Undefined where they need none. */
export function settingsText(plugin: Plugin, servers: PooledServer[], hasCommand: boolean): string | undefined {
  const needsSaying = ({ spec, guess, listing }: PooledServer) =>
    listing && (guess || spec.program?.guessedArgs.length || (hasCommand && spec.chosen && !spec.node));
  const pinned = servers.filter(needsSaying);
  if (pinned.length === 0) return undefined;
  const names = pinned.flatMap(({ guess }) => Object.keys(guess?.env ?? {}));
  const isSlow = pinned.some(({ startMs = 0 }) => startMs > plugin.settings.callTimeout / 2);
  const settings = {
    servers: Object.fromEntries(pinned.map(({ spec, guess }) => [spec.id, pinnedServer(spec, plugin, guess)])),
    env: names.length > 0 ? [...new Set(names)] : undefined,
    call_timeout: isSlow ? '90s' : undefined,
  };
  const note = names.length > 0 ? '# A variable that is not set gets the placeholder after its name.\n' : '';
  return note + stringify(redactAll(settings));
}
