// Remakes the recordings of examples/reading-list, against a stand-in for its API on loopback.
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const root = fileURLToPath(new URL('..', import.meta.url));
const example = join(root, 'examples/reading-list');
const API = 'https://books.example.com';
const PAGE_SIZE = 2;

const books = [
  { id: 'bk_1', title: 'Persuasion', author_name: 'Jane Austen' },
  { id: 'bk_2', title: 'Frankenstein', author_name: 'Mary Shelley' },
  { id: 'bk_3', title: 'Kidnapped', author_name: 'Robert Louis Stevenson' },
];

async function answerTo(request) {
  const { pathname, searchParams } = new URL(request.url, standIn);
  if (request.method === 'POST') {
    books.push({ id: `bk_${books.length + 1}`, ...(await json(request)) });
    return books.at(-1);
  }
  if (pathname !== '/v1/books') return books.find(({ id }) => pathname === `/v1/books/${id}`);
  const start = Number(searchParams.get('start'));
  const end = start + PAGE_SIZE;
  return { books: books.slice(start, end), next: end < books.length ? `${standIn}/v1/books?start=${end}` : null };
}

const server = createServer(async (request, response) => {
  const body = JSON.stringify(await answerTo(request));
  response.writeHead(body ? 200 : 404, { 'content-type': 'application/json' }).end(body);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const standIn = `http://127.0.0.1:${server.address().port}`;

const copy = mkdtempSync(join(tmpdir(), 'reading-list-'));
const rewrite = (from, to, file, before, after) =>
  writeFileSync(join(to, file), readFileSync(join(from, file), 'utf8').replaceAll(before, after));
try {
  cpSync(example, copy, { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  rewrite(example, copy, 'plugin-gate.yaml', API, standIn);
  const cli = join(root, process.env.PLUGIN_GATE_BUILD ?? 'dist', 'cli.js');
  await execa(process.execPath, [cli, 'test', '--record'], {
    cwd: copy,
    env: { BOOKS_TOKEN: 'not-a-real-key' },
    stdio: 'inherit',
  });
  cpSync(join(copy, 'evals/http'), join(example, 'evals/http'), { recursive: true });
  for (const file of readdirSync(join(copy, 'evals/http'), { recursive: true }))
    if (file.endsWith('.yaml')) rewrite(copy, example, join('evals/http', file), standIn, API);
} finally {
  server.close();
  rmSync(copy, { recursive: true });
}
