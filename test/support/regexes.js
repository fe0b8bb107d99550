// Finds the product's own regular expressions, and long lines that could make each of them slow.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './project.js';

const filesUnder = (dir, wanted) =>
  readdirSync(join(ROOT, dir), { recursive: true })
    .filter((name) => wanted.test(name))
    .map((name) => ({ file: `${dir}/${name}`, text: readFileSync(join(ROOT, dir, name), 'utf8') }));

/** Each literal in src/ and each pattern in schemas/ that repeats something without a bound. */
export function ownRegexes() {
  const found = [];
  for (const { file, text } of filesUnder('src', /^(?!generated).*\.ts$/)) {
    const visit = (node) => {
      const [, source, flags] = ts.isRegularExpressionLiteral(node) ? /^\/(.*)\/(\w*)$/s.exec(node.text) : [];
      if (source) found.push({ file, regex: new RegExp(source, flags) });
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  }
  for (const { file, text } of filesUnder('schemas', /\.json$/)) {
    JSON.parse(text, (key, value) => {
      if (key === 'pattern' && typeof value === 'string') found.push({ file, regex: new RegExp(value, 'u') });
      return value;
    });
  }
  return found.filter(({ regex }) => /[*+]|,\}/.test(regex.source.replace(/\\.|\[(\\.|[^\]])*\]/g, '')));
}
