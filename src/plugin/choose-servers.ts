// Which of the servers that a folder's files declare are the plugin's.
import { readIfExists } from '../util/files.ts';
import type { PluginPart } from './plugin.ts';
import type { ServerSpec } from './server.ts';

/** By name, `servers:` overrides the manifests and an earlier manifest a later one. A guess is the last resort. */
export function chooseServers(
  manifests: PluginPart[],
  fromSettings: PluginPart | undefined,
  files: string[],
): ServerSpec[] {
  const byId = new Map<string, ServerSpec>();
  for (const server of manifests.flatMap((part) => (part.guessed || part.yields ? [] : (part.servers ?? [])))) {
    if (!byId.has(server.id)) byId.set(server.id, server);
  }
  for (const server of fromSettings?.servers ?? []) byId.set(server.id, server);
  const declared = [...byId.values()];
  const guesses = manifests.flatMap((part) => (part.guessed ? (part.servers ?? []) : []));
  if (fromSettings?.incomplete) return declared;
  if (declared.length > 0) return [...declared, ...hiddenBy(declared, guesses)];
  const best = guesses.find(canStart) ?? guesses.find(({ howToStart }) => howToStart) ?? guesses[0];
  const yielding = manifests.find((part) => part.yields && part.servers?.length)?.servers ?? [];
  // One that only starts a release or gives an address is better checked as the project that it is.
  const startsRelease = yielding.every(({ launch }) => launch.kind === 'package' || launch.kind === 'remote');
  const isGuessBetter = best && (isNamedInStored(best, files) || (startsRelease && canStart(best)));
  if (yielding.length > 0 && !isGuessBetter) return yielding;
  return best ? [{ ...best, isGuessed: true }] : [];
}

const canStart = ({ launch, unstartable }: ServerSpec): boolean => launch.kind !== 'remote' && !unstartable;

/** A manifest that only gives an address says nothing of the server that the same repository publishes. */
function hiddenBy(declared: ServerSpec[], guesses: ServerSpec[]): ServerSpec[] {
  const own = guesses.find(canStart);
  if (!own || declared.some(({ launch, chosen }) => launch.kind !== 'remote' || chosen)) return [];
  const isTaken = declared.some(({ id }) => id === own.id);
  return [{ ...own, id: isTaken ? `${own.id}-local` : own.id, isGuessed: true }];
}

/** A committed listing or an eval goes by the server's name, which must then stay. */
function isNamedInStored({ id }: ServerSpec, files: string[]): boolean {
  const stored = files.filter((file) => /[\\/](tools\.listing\.json|evals[\\/][^\\/]+\.ya?ml)$/.test(file));
  return stored.some((file) => [`"name": "${id}"`, ` ${id}.`].some((text) => readIfExists(file)?.includes(text)));
}
