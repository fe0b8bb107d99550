import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { validate } from '../../../source/validate.ts';
import { isFile, relativePath } from '../../../util/files.ts';
import { isObject } from '../../../util/json.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import { excerpt } from '../../../util/text.ts';
import { oneOrMore } from '../../expect.ts';
import { MANIFESTS } from '../../hooks/standard-file.ts';
import type { ReadContext } from '../../plugin.ts';
import { SKILL_FILE } from '../../skill.ts';
import { asWarning, codexPath } from './paths.ts';

const manifestSchema = validatorOf('codex-plugin');

export const MANIFEST = MANIFESTS.codex;

export function checkManifest(manifest: SourceNode, dir: string, problems: Problem[]): void {
  const found: Problem[] = [];
  validate(manifest, manifestSchema, found);
  // Codex passes over what it does not know, so only a misspelling is worth a finding.
  for (const problem of found) {
    if (problem.rule !== 'field.unknown') problems.push(problem);
    else if (isMisspelling(problem)) problems.push(asWarning(problem));
  }
  if (!isObject(manifest.value)) return;
  if (manifest.at('name').value === undefined) {
    const message = 'name is missing, so the plugin is named after its folder';
    problems.push(asWarning({ rule: 'field.missing', at: manifest.place, message, fix: 'add name' }));
  }
  checkApps(manifest.at('apps'), dir, problems);
  checkInterface(manifest.at('interface'), dir, problems);
}

/** `tools` is two letters from `hooks`, and still a word of its own. */
function isMisspelling({ edit }: Problem): boolean {
  if (edit?.kind !== 'rename') return false;
  return distance(String(edit.node.path.at(-1)).toLowerCase(), edit.to.toLowerCase()) <= (edit.to.length < 8 ? 1 : 2);
}

function checkApps(field: SourceNode, dir: string, problems: Problem[]): void {
  const file = componentPath(field, dir, problems, 'file', '.app.json') ?? join(dir, '.app.json');
  const apps = isFile(file) ? readDoc(file, problems)?.at('apps') : undefined;
  for (const [name, app] of apps?.entries ?? []) {
    if (app.at('id').text?.trim()) continue;
    problems.push({ rule: 'field.missing', at: app.place, message: `the app ${name} has no id`, fix: 'add its id' });
  }
}

/** A mistake here costs the plugin an image or a starter prompt, and no more. */
function checkInterface(node: SourceNode, dir: string, problems: Problem[]): void {
  const found: Problem[] = [];
  const images = [...['composerIcon', 'logo', 'logoDark'].map((key) => node.at(key)), ...node.at('screenshots').items];
  for (const image of images) codexPath(image, dir, found, 'file');

  let kept = 0;
  for (const prompt of oneOrMore(node.at('defaultPrompt'))) {
    const text = prompt.text?.trim().replace(/\s+/g, ' ') ?? '';
    const { length } = [...text];
    const drop = (why: string, fix: string) =>
      found.push({ rule: 'codex.prompt', at: prompt.valuePlace, message: `Codex drops ${why}`, fix });
    if (kept === 3) {
      drop('the starter prompts after the third', 'keep three');
      break;
    }
    if (length > 128) drop(`"${excerpt(text, 40)}": a starter prompt may have at most 128 characters`, 'shorten it');
    else if (length > 0) kept++;
  }
  problems.push(...found.map(asWarning));
}

/** The folders under `skills` take the place of skills/. Codex searches them in depth, but for hidden folders. */
export function skillFilesOf(manifest: SourceNode | undefined, { dir, tree, problems }: ReadContext): string[] {
  const listed = manifest ? oneOrMore(manifest.at('skills')) : [];
  const roots = listed.flatMap((node) => componentPath(node, dir, problems, 'folder', 'skills') ?? []);
  const files = (roots.length > 0 ? roots : [join(dir, 'skills')]).flatMap((root) =>
    tree.namedUnder(root, SKILL_FILE).filter((file) => !/(^|\/)\./.test(relativePath(root, file))),
  );
  return [...new Set(files)];
}

/** Where Codex ignores a path it uses the default one, so a malformed path to just that does no harm. */
export function componentPath(
  node: SourceNode,
  dir: string,
  problems: Problem[],
  kind: 'file' | 'folder',
  byDefault: string,
): string | undefined {
  const found: Problem[] = [];
  const path = codexPath(node, dir, found, kind);
  const written = node.text?.replace(/\/$/, '');
  // Generators write ./skills/ into every manifest, also of a plugin that has none and so loses nothing.
  const isHarmless = written === byDefault || (kind === 'folder' && written === `./${byDefault}`);
  problems.push(...(isHarmless ? found.map(asWarning) : found));
  return path;
}
