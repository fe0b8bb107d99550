import { dirname, join, resolve } from 'node:path';
import { type Problem, startOf } from '../../../../core/problem.ts';
import type { SourceNode } from '../../../../source/node.ts';
import { readDoc } from '../../../../source/read.ts';
import { isInside, relativePath } from '../../../../util/files.ts';
import type { Check } from '../../../check.ts';
import type { Plugin } from '../../../plugin.ts';

/** Beside its name, each kind of file has one of these fields. */
const SIGNS = { agent: ['model', 'harness'], flow: ['steps'] };

export const check: Check = ({ plugin }) => {
  const manifest = plugin.parts.find(({ format }) => format === 'oz0')?.manifest;
  // A misspelt entry of the manifest has its own finding.
  if (!manifest || plugin.incomplete) return [];
  return [...unlisted('agent', manifest, plugin), ...unlisted('flow', manifest, plugin)];
};

function unlisted(kind: keyof typeof SIGNS, manifest: SourceNode, { dir, files }: Plugin): Problem[] {
  const listed = manifest.at(`${kind}s`).texts.map((path) => resolve(dir, path));
  const folders = listed.map((file) => dirname(file));
  const liesAmong = (file: string) => isInside(join(dir, `${kind}s`), file) || folders.includes(dirname(file));
  const isOfKind = (node: SourceNode | undefined) =>
    node?.at('name').text !== undefined && SIGNS[kind].some((field) => node.at(field).value !== undefined);
  return files
    .filter((file) => /\.(ya?ml|json)$/i.test(file) && liesAmong(file) && !listed.includes(file))
    .filter((file) => isOfKind(readDoc(file, [])))
    .map((file) => ({
      rule: 'file.unread',
      at: startOf(file),
      message: `this ${kind} is not read, since the manifest does not list it`,
      fix: `add ${relativePath(dir, file)} to ${kind}s in ${relativePath(dir, manifest.file)}, or delete it`,
    }));
}
