// Each page is one file that loads nothing. Its content is JSON, which the script sets as text and never as markup.
import { hash } from 'node:crypto';
import { count } from '../../util/text.ts';
import { SCRIPT, STYLE } from './assets.generated.ts';
import type { Failure, IndexData, PageData } from './data.ts';
import { MARKER } from './marker.ts';
import { plainQuote } from './page-text.ts';

const hashOf = (source: string): string => `'sha256-${hash('sha256', source, 'base64')}'`;

const POLICY = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'`;

const START = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${MARKER}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>plugin-gate trace</title>
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
`;
const END = `<script>${SCRIPT}</script>
</body>
</html>
`;

/** The steps are turned into bytes a few at a time, since every change to the page as one string would copy all of it. */
const STEPS_AT_ONCE = 50;

const jsonOf = (value: object): string => JSON.stringify(value).replaceAll('<', '\\u003c');

const fileOf = (parts: Buffer[]): Buffer => Buffer.concat([Buffer.from(START), ...parts, Buffer.from(END)]);

/** A case as the part of a file that the script finds by `id`. */
export function embedPage(id: string, page: PageData): Buffer[] {
  // The timeline's texts were cleaned before they were cut.
  const { title, about, notes, steps, failures, ...rest } = page;
  const words = {
    title: plainQuote(title),
    about: plainQuote(about),
    notes: notes.map(plainQuote),
    failures: failures.map(plainFailure),
  };
  const parts = [Buffer.from(`<script type="application/json" id="${id}">{"steps":[`)];
  for (let from = 0; from < steps.length; from += STEPS_AT_ONCE) {
    const some = jsonOf(steps.slice(from, from + STEPS_AT_ONCE)).slice(1, -1);
    parts.push(Buffer.from(from > 0 ? `,${some}` : some));
  }
  return [...parts, Buffer.from(`],${jsonOf({ ...words, ...rest }).slice(1)}</script>\n`)];
}

function plainFailure({ reason, expected, actual, fix, calls, callCount }: Failure): Failure {
  return {
    reason: plainQuote(reason),
    expected: expected && plainQuote(expected),
    actual: actual && plainQuote(actual),
    fix: fix && plainQuote(fix),
    calls: calls.map(plainQuote),
    callCount,
  };
}

export const renderPage = (page: PageData): Buffer => fileOf(embedPage('data', page));

/** `embedded` has the cases whose `href` is `#ID`. */
export function renderIndex({ notes, cases }: IndexData, embedded: Buffer[] = []): Buffer {
  const clean = cases.map((entry) => ({
    ...entry,
    plugin: plainQuote(entry.plugin),
    eval: plainQuote(entry.eval),
    name: plainQuote(entry.name),
    reasons: entry.reasons.map(plainQuote),
  }));
  const data = jsonOf({ notes: notes.map(plainQuote), cases: clean });
  return fileOf([Buffer.from(`<script type="application/json" id="data">${data}</script>\n`), ...embedded]);
}

export function unreadableNotes(unreadable: number): string[] {
  return unreadable > 0 ? [`${count(unreadable, 'part')} of the recording could not be read.`] : [];
}
