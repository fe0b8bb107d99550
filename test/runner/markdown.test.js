import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { renderSummary } from '../../src/report/summary/summary.ts';
import { oneLine } from '../../src/util/printable.ts';
import { filledWith, HOSTILE } from '../support/reports.js';

const EXTENSIONS = ['table', 'autolink', 'strikethrough', 'tasklist', 'footnotes'].flatMap((name) => ['-e', name]);

/** The summary as GitHub's own Markdown parser reads it, raw HTML included. */
function html(report) {
  const input = renderSummary(report, { maxBytes: 1024 * 1024 });
  return execFileSync('cmark-gfm', ['--unsafe', ...EXTENSIONS], { input, encoding: 'utf8' });
}

const structure = (page) => page.match(/<[^>]*>/g).filter((tag) => !/^<\/?code>$/.test(tag));
const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
const shown = (page) => page.replace(/<[^>]*>/g, '').replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);

test.each(HOSTILE)('%j changes no structure and mentions nobody', (text) => {
  for (const plugins of [1, 2]) {
    const page = html(filledWith(text, plugins));
    expect(structure(page)).toEqual(structure(html(filledWith('plain', plugins))));
    expect(page.replace(/<code.*?<\/code>/gs, '')).not.toMatch(/@|#\d|:tada:/);
  }
});

test.each(HOSTILE)('%j reads as it was written', (text) => {
  expect(shown(html(filledWith(text)))).toContain(`Fix: ${oneLine(text)}\n`);
});
