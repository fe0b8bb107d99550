import { resolve } from 'node:path';
import { type Place, startOf } from '../core/problem.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Path, SourceNode } from '../source/node.ts';
import { readDoc } from '../source/read.ts';
import { isFile, isInside } from '../util/files.ts';

const FIELD = /^[\w$-]+(\.[\w$-]+|\[\d+\])*(?=: )/;

/** Gives the place that `FILE: tools[0].id: words` names, and the text after the file. oz0 prints no line numbers. */
export function placer(plugin: Plugin): (text: string) => { at: Place; message: string } {
  const docs = new Map<string, SourceNode | undefined>();
  return (text) => {
    const [, name = '', line, message = ''] = /^(.+?)(?::(\d{1,9})(?::\d+)?)?: (.+)$/s.exec(text) ?? [];
    const file = resolve(plugin.dir, name);
    if (!isInside(plugin.dir, file) || !isFile(file)) return { at: plugin.at, message: text };
    if (line) return { at: { file, line: Math.max(1, Number(line)), column: 1 }, message };
    const field = FIELD.exec(message)?.[0];
    if (field && /\.(ya?ml|json)$/.test(file) && !docs.has(file)) docs.set(file, readDoc(file, []));
    const node = field ? docs.get(file)?.at(...pathOf(field)) : undefined;
    return { at: node?.place ?? startOf(file), message };
  };
}

const pathOf = (field: string): Path =>
  Array.from(field.matchAll(/\[(\d+)\]|[^.[]+/g), ([key, index]) => (index ? Number(index) : key));
