import { createHash } from 'node:crypto';
import { SCRIPT, STYLE } from '../../generated/viewer.ts';
import { redactAll } from '../../support/secrets.ts';
import { count } from '../../support/text.ts';
import type { PageData } from './data.ts';

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** One file that loads nothing. Its content is JSON, which the script sets as text and never as markup. */
export function renderPage({ steps, totals, verdict, ...words }: PageData): string {
  // The steps were redacted before they were cut.
  const data: PageData = { ...redactAll(words), verdict, totals, steps };
  const policy = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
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
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

export function unreadableNotes(unreadable: number): string[] {
  return unreadable > 0 ? [`${count(unreadable, 'part')} of the recording could not be read.`] : [];
}
