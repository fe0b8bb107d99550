import { readPackage } from '../../plugin/packages.ts';
import type { SourceNode } from '../../source/node.ts';
import { filesAbove, readIfExists, relativePath } from '../../util/files.ts';

export interface NodeWish {
  /** As written. */
  text: string;
  range: string;
  file: string;
  /** A version file decides. `engines` only advises, as it does for npm. */
  binding: boolean;
}

/** The long-term releases: Node.js 4, 6, 8 and so on. */
const LTS_NAMES = 'argon boron carbon dubnium erbium fermium gallium hydrogen iron jod krypton lithium'.split(' ');

function rangeOf(text: string): string {
  if (/^(node|latest|current|stable|system|default)$/.test(text)) return '*';
  if (/^lts(\/(\*|latest))?$/.test(text)) return '22 || 24 || 26 || 28 || 30';
  const index = LTS_NAMES.indexOf(text.toLowerCase().replace(/^lts[/-]/, ''));
  return index < 0 ? text : String(4 + 2 * index);
}

/** The entry for a program in a package's `devEngines`, where each kind holds one entry or a list. */
export function devEngine(
  manifest: SourceNode | undefined,
  kind: 'runtime' | 'packageManager',
  name: string,
): SourceNode | undefined {
  const field = manifest?.at('devEngines', kind);
  return field && [field, ...field.items].find((entry) => entry.at('name').text === name);
}

/** The nearest version file at or above `dir`, within `top`, or else the nearest `devEngines` or `engines`. */
export function wantedNode(dir: string, top: string): NodeWish | undefined {
  for (const file of filesAbove(dir, top, '.nvmrc', '.node-version')) {
    const lines = (readIfExists(file) ?? '').split('\n').map((line) => line.replace(/#.*/, '').trim());
    const text = lines.find((line) => line && !/^\w+\s*=/.test(line));
    if (text) return { text, range: rangeOf(text), file: relativePath(top, file), binding: true };
  }
  for (const file of filesAbove(dir, top, 'package.json')) {
    const manifest = readPackage(file)?.manifest;
    const text = devEngine(manifest, 'runtime', 'node')?.at('version').text ?? manifest?.at('engines', 'node').text;
    if (text) return { text, range: text, file: relativePath(top, file), binding: false };
  }
  return undefined;
}
