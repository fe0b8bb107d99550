// What the sample files hold. Texts have the word that made-up searches and edits look for.
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { OUTSIDE } from '../marks.ts';
import { makeDocument, makeWorkbook, zip } from './office.ts';

type Content = string | Buffer;

const TABLE = [
  ['test', 'amount', 'price', 'total', 'day'],
  ['a', 1, 10, '=B2*C2', '2024-01-01'],
  ['b', 2, 20, '=B3*C3', '2024-01-02'],
  ['c', 3, 30, '=B4*C4', '2024-01-03'],
];
const TEXT = 'test\n';
const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

interface FileType {
  /** What a description calls such a file, beside its extension. */
  words?: string;
  make(): Content;
}

/** By extension. */
export const FILE_TYPES: Record<string, FileType> = {
  txt: { make: () => TEXT },
  md: { words: 'markdown', make: () => `# Sample\n\n${TEXT}` },
  json: { make: () => '{ "name": "test" }\n' },
  yaml: { make: () => 'name: test\n' },
  csv: { make: () => TABLE.map((row) => `${row.join()}\n`).join('') },
  html: { make: () => '<!doctype html><html><head><title>Sample</title></head><body><p>test</p></body></html>\n' },
  xml: { make: () => '<?xml version="1.0"?><sample>test</sample>\n' },
  svg: { make: () => '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>\n' },
  py: { words: 'python', make: () => 'def test():\n    return 1\n' },
  js: { words: 'javascript', make: () => 'function test() {\n  return 1;\n}\n' },
  ts: { words: 'typescript', make: () => 'export function test(): number {\n  return 1;\n}\n' },
  ipynb: { words: 'jupyter', make: () => '{ "cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5 }\n' },
  // SQLite takes an empty file as an empty database.
  db: { words: 'sqlite', make: () => '' },
  png: { words: 'image|picture|photo|screenshot', make: () => Buffer.from(PNG, 'base64') },
  pdf: { make: makePdf },
  xlsx: { words: 'excel|workbook|spreadsheet', make: () => makeWorkbook(TABLE) },
  docx: { words: 'word document', make: () => makeDocument('test') },
  zip: { make: () => zip({ 'sample.txt': TEXT }) },
};

/** The files of the sample with this name, by their paths from its parent folder. None where the name is no sample's. */
export function listSampleFiles(name: string): Record<string, Content> {
  if (/^sample-folder(-[\w-]+)?$/.test(name)) return { [`${name}/sample.txt`]: TEXT };
  if (/^sample-repo(-[\w-]+)?$/.test(name)) return makeRepository(name);
  if (name === OUTSIDE.name)
    return Object.fromEntries(['', '.txt', '.md', '.json'].map((end) => [name + end, `{"text":"${OUTSIDE.text}"}`]));
  const extension = /^sample(?:-[\w-]+)?\.(\w+)$/.exec(name)?.[1];
  if (extension === undefined) return {};
  return { [name]: Object.hasOwn(FILE_TYPES, extension) ? (FILE_TYPES[extension]?.make() ?? '') : TEXT };
}

function makePdf(): string {
  const drawing = 'BT /F1 12 Tf 20 100 Td (test) Tj ET';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>',
    `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
  ];
  const size = objects.length + 1;
  let body = '%PDF-1.4\n';
  let offsets = `xref\n0 ${size}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    offsets += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${offsets}trailer\n<</Size ${size}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
}

/** One empty commit on `main`, and a file to add. It is written by hand, since git must not run in a plugin's folder. */
function makeRepository(name: string): Record<string, Content> {
  const files: Record<string, Content> = {};
  const store = (type: string, text: string): string => {
    const object = `${type} ${text.length}\0${text}`;
    const id = createHash('sha1').update(object).digest('hex');
    files[`${name}/.git/objects/${id.slice(0, 2)}/${id.slice(2)}`] = deflateSync(object);
    return id;
  };
  const author = 'Sample <sample@example.com> 1704067200 +0000';
  const commit = store('commit', `tree ${store('tree', '')}\nauthor ${author}\ncommitter ${author}\n\ntest\n`);
  return {
    ...files,
    [`${name}/.git/HEAD`]: 'ref: refs/heads/main\n',
    [`${name}/.git/refs/heads/main`]: `${commit}\n`,
    [`${name}/.git/config`]: '[core]\nrepositoryformatversion = 0\n[user]\nname = Sample\nemail = sample@example.com\n',
    [`${name}/sample.txt`]: TEXT,
  };
}
