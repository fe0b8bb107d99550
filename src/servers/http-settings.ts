import { guessPath } from '../plugin/http-code.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { ServerSpec } from '../plugin/server.ts';
import { Sources } from '../plugin/sources.ts';

/** A finding's fix, with the settings that start a server which speaks HTTP. */
export function adviseService({ id, launch, httpPath }: ServerSpec, plugin: Plugin): string {
  const start =
    launch.kind === 'command'
      ? `command: ${launch.command}, args: [${launch.args.join(', ')}]`
      : 'command: …, args: […]';
  const url = `\${services.web.url}${httpPath ?? guessPath(new Sources(plugin).texts)}`;
  return `say how to start it in plugin-gate.yaml, as in services: { web: { ${start} } } and servers: { ${id}: { url: "${url}" } }`;
}
