// Some bundles are put together in a folder of their own by a script, so their manifest names files that no checkout has.
import { readIfExists, relativePath } from '../../../util/files.ts';

const SCRIPT = /^(scripts?\/[^/]+|\.github\/workflows\/[^/]+|[^/]+\.(sh|py|[cm]?js)|Makefile|justfile|package\.json)$/;
const PACKS = /\b(mcpb|dxt)(@\S{1,40})?["']?,? +["']?pack\b|\.mcpb\b/;

/** The text of the scripts that pack a bundle. `files` are those below `top`. */
export function packingScripts(top: string, files: readonly string[]): string {
  return files
    .filter((file) => SCRIPT.test(relativePath(top, file)))
    .map((file) => readIfExists(file) ?? '')
    .filter((text) => PACKS.test(text))
    .join('\n');
}
