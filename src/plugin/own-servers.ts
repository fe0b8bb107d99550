import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { isInside } from '../util/files.ts';
import { entriesOf } from './entry.ts';
import { ownPackage, topOf } from './own-packages.ts';
import type { Plugin } from './plugin.ts';
import { programName, type ServerSpec } from './server.ts';
import { servicesNamedIn } from './service.ts';

/** These run the project that they are started in. */
const RUNS_PROJECT = /^(npm|pnpm|yarn|uv|poetry|go|cargo|make|mvnw?|gradlew?|dotnet)$/;

/** Whether a server with an address is one that the gate starts itself, as a service. */
export function runsAsService({ launch }: ServerSpec, { services }: Plugin): boolean {
  const named = launch.kind === 'remote' ? servicesNamedIn([launch.url]) : [];
  return services.some(({ id, kind }) => kind === 'command' && named.includes(id));
}

/** Whether a server's code is this repository's. A remote or third party's server is not the plugin's to test. */
export function isOwnServer(spec: ServerSpec, plugin: Plugin): boolean {
  const { launch, chosen, isGuessed, program } = spec;
  if (launch.kind === 'remote') return runsAsService(spec, plugin);
  if (launch.kind === 'package') return ownPackage(launch, plugin) !== undefined;
  if (launch.kind === 'kotoba' || isGuessed || program) return true;
  const name = programName(launch.command);
  const words = [launch.command, ...launch.args].map((word) => word.replace(/^--?[\w-]+=/, ''));
  if (name === 'docker' || words.some((word) => /node_modules[\\/]/.test(word))) return false;
  if (chosen || entriesOf(spec).length > 0) return true;
  const startsInPlugin = launch.startsIn === undefined;
  const isOwnPath = (word: string) => {
    const path = resolve(launch.cwd, word);
    return (isAbsolute(word) || (startsInPlugin && word !== '')) && isInside(topOf(plugin), path) && existsSync(path);
  };
  return words.some(isOwnPath) || (startsInPlugin && RUNS_PROJECT.test(name));
}
