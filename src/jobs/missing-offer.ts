import { serverOf } from '../util/names.ts';
import { suggest } from '../util/text.ts';
import type { Known } from './references.ts';

/** Why SERVER.NAME surely stands for no prompt or resource. A server may have resources that it does not list. */
export function missingOffer(
  kind: 'prompt' | 'resource',
  target: string,
  { servers, prompts }: Known,
): { message: string; fix: string } | undefined {
  const server = serverOf(target);
  if (!servers.has(server)) {
    const [first = 'SERVER'] = servers.keys();
    return {
      message: `${target} does not start with the name of one of the plugin's servers`,
      fix: `put the server's name and a dot before it, as in ${first}.${kind === 'prompt' ? 'NAME' : 'ADDRESS'}`,
    };
  }
  const listed = prompts.get(server)?.map((name) => `${server}.${name}`);
  if (kind === 'resource' || !listed || listed.includes(target)) return undefined;
  return { message: `the plugin has no prompt ${target}`, fix: suggest(target, listed, 'make the server list it') };
}
