// A package that is deployed, and not installed, has a start script in place of a program.
import { basename } from 'node:path';
import { isInside } from '../../../util/files.ts';
import { servesOnlyHttp } from '../../http-code.ts';
import type { LocalPackage } from '../../packages.ts';
import { literal } from '../../placeholders.ts';
import type { ServerSpec } from '../../server.ts';
import { simpleCommands } from '../../shell/commands.ts';
import { readSourceFiles } from '../../sources.ts';
import type { FileTree } from '../../tree.ts';
import { serverId } from './manifest.ts';

/** A web framework's own command, such as `next start`, serves much else and needs its own build. */
const RUNS_SCRIPT = /^(node|tsx|ts-node|bun)$/;

/** The server that the start script runs, if the package's code serves MCP over HTTP alone. */
export function findHttpServer({ manifest, dir, name }: LocalPackage, tree: FileTree): ServerSpec | undefined {
  const script = manifest.at('scripts', 'start');
  const [command = '', ...args] = (script.text && simpleCommands(script.text).at(-1)) || [];
  if (!RUNS_SCRIPT.test(command)) return undefined;
  const inner = tree.foldersWith('package.json').filter((other) => other !== dir && isInside(dir, other));
  const files = tree.under(dir).filter((file) => !inner.some((other) => isInside(other, file)));
  if (!servesOnlyHttp([...readSourceFiles({ dir, files }).values()])) return undefined;
  return {
    id: serverId(name ?? basename(dir)),
    at: script.place,
    launch: { kind: 'command', command, args: args.map(literal), env: {}, cwd: dir },
    servesHttp: true,
  };
}
