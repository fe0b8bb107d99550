// The text of all the code that a hook may run.
import { basename, extname } from 'node:path';
import type { Hook } from '../../../plugin/hooks/hook.ts';
import { scriptsOf } from '../../../plugin/hooks/scripts.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import { readIfExists } from '../../../util/files.ts';

const SCRIPT = /\.((ba)?sh|py|[cm]?[jt]s|rb)$/;
const COMMENT = /^[ \t]*(#(?!!)|\/\/|\/?\*[ *]).*/gm;
const IMPORT = /^.{0,200}\b(import|from|require)\b.{0,300}/gm;
const MOST_FILES = 40;

/** Its command line, its scripts, and the plugin's scripts that those name, without lines of comment. */
export function readHookCode(hook: Hook, { dir, files }: Plugin): string {
  const scripts = files.filter((file) => SCRIPT.test(file) && !file.includes('node_modules'));
  const reached = new Set(scriptsOf(hook, dir).flatMap(({ file }) => file ?? []));
  const texts = [hook.command.text ?? ''];
  // A set's loop also visits what is added to it on the way.
  for (const file of reached) {
    const text = (readIfExists(file) ?? '').replace(COMMENT, '');
    const words = new Set(text.match(/[\w.-]+/g));
    const imported = new Set(text.match(IMPORT)?.flatMap((line) => line.split(/[^\w-]+/)));
    const named = scripts.filter((each) => words.has(basename(each)) || imported.has(basename(each, extname(each))));
    for (const each of named.slice(0, MOST_FILES - reached.size)) reached.add(each);
    texts.push(text);
  }
  return texts.join('\n');
}
