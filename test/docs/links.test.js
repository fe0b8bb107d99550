import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, proseOf, read } from '../support/docs.js';
import { ROOT } from '../support/project.js';

function linksIn(page, text = proseOf(page)) {
  const found = text.replace(/`[^`\n]*`/g, 'code').matchAll(/\[([^\]]*)\]\(([^)]+)\)|<img src="([^"]+)"/g);
  return [...found].flatMap(([, words, link, image]) => {
    const [path, anchor] = (link ?? image).split('#');
    return /^\w+:/.test(path) ? [] : { words, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
  });
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  (proseOf(page).match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link of %s leads to a file, and to a heading in it', (page) => {
  const isBroken = ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  expect(linksIn(page).filter(isBroken)).toEqual([]);
});

test('the README lists every page of docs/, and some page links to each one below it', () => {
  const listed = linksIn('README.md', proseOf('README.md').split('\n## Docs\n')[1]).map(({ file }) => file);
  expect(PAGES.filter((page) => /^docs\/[^/]+$/.test(page) && !listed.includes(page))).toEqual([]);
  const linked = PAGES.flatMap((page) => linksIn(page)).map(({ file }) => file);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});

test('the comments of the security page name tests that exist and are not skipped', () => {
  const page = 'docs/security.md';
  const comments = Array.from(read(page).matchAll(/<!-- (.*?) -->/g), ([, text]) => text);
  expect(comments.length).toBeGreaterThan(70);
  for (const comment of comments) {
    const named = linksIn(page, comment);
    expect(named, comment).not.toEqual([]);
    for (const { words, file } of named) {
      const titles = [...read(file).matchAll(/(?:\btest|\))\(\s*(['"])(.+?)\1,/g)].map(([, , title]) => title);
      expect(titles, file).toContain(words);
      expect(read(file).match(/\b(test|describe)\.(skip|skipIf|runIf|todo|fails)\b/)?.[0], file).toBeUndefined();
    }
  }
});
