// The manifests of hosts that the gate does not know. They are only parsed.
import { basename, dirname, join } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { readDoc } from '../../../source/read.ts';
import { isFile, relativePath } from '../../../util/files.ts';
import { listSome } from '../../../util/text.ts';
import type { FormatReader } from '../../plugin.ts';
import type { FileTree } from '../../tree.ts';

/** Its group is the plugin's folder. */
const MANIFEST = /^(.*)[\\/]\.(?!claude-|codex-|cursor-)[\w-]+plugin[\\/](?:plugin|marketplace)\.json$/;
/** What such hosts read beside a manifest. */
const COMPANIONS = ['mcp.json', '.mcp.json', 'hooks.json', 'hooks/hooks.json'];

const manifestsIn = (tree: FileTree): { file: string; dir: string }[] =>
  tree.named('plugin.json', 'marketplace.json').flatMap((file) => {
    const dir = MANIFEST.exec(file)?.[1];
    return dir !== undefined && dir.length >= tree.dir.length ? { file, dir } : [];
  });

export const format: FormatReader = {
  rank: 99,
  find: (tree) => manifestsIn(tree).map(({ dir }) => dir),
  read({ dir, tree, problems }) {
    const files = manifestsIn(tree).flatMap((each) => (each.dir === dir ? each.file : []));
    const [first] = files.map((file) => readDoc(file, problems));
    for (const file of COMPANIONS.map((name) => join(dir, name)).filter(isFile)) readDoc(file, problems);
    const folders = [...new Set(files.map((file) => relativePath(dir, dirname(file))))];
    return {
      format: 'other',
      at: first?.at('name').place ?? startOf(files[0] ?? dir),
      name: first?.at('name').text ?? basename(dir),
      unchecked: `only the syntax of ${listSome(folders)} is checked, and not the fields, servers, hooks, agents or rules for that host`,
    };
  },
};
