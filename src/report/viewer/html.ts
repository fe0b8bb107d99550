import { createHash } from 'node:crypto';
import { redactAll } from '../../util/secrets.ts';
import { count } from '../../util/text.ts';
import { SCRIPT, STYLE } from './assets.generated.ts';
import type { PageData } from './data.ts';

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

const jsonOf = (value: object): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** One file that loads nothing. Its content is JSON, which the script sets as text and never as markup. */
export function renderPage({ steps, totals, verdict, ...words }: PageData): Buffer {
  // The steps were redacted before they were cut.
  const rest = jsonOf({ ...redactAll(words), verdict, totals }).slice(1);
  const policy = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'`;
  const start = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>plugin-gate trace</title>
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript to draw its timeline.</noscript>
<script type="application/json" id="data">{"steps":[`;
  const end = `],${rest}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
  // Step by step, since every change to the page as one string would copy the whole of it.
  const middle = steps.map((step, index) => Buffer.from((index > 0 ? ',' : '') + jsonOf(step)));
  return Buffer.concat([Buffer.from(start), ...middle, Buffer.from(end)]);
}

export function unreadableNotes(unreadable: number): string[] {
  return unreadable > 0 ? [`${count(unreadable, 'part')} of the recording could not be read.`] : [];
}
