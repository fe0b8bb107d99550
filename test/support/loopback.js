import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** A server for this test. `answer({ path, body, request }, response)` ends the response; `asked` lists the paths. */
export async function loopback(answer) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const path = request.url.replace(/\?.*/, '');
    asked.push(path);
    answer({ path, body: await buffer(request), request }, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, asked };
}

/** Serves `files` by their paths, as they are at the time of each request. */
export const mirror = (files = {}) =>
  loopback(({ path }, response) => response.writeHead(path in files ? 200 : 404).end(files[path]));
