import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { project } from '../support/project.js';

export const HEAD = 'a'.repeat(40);

/** The variables of a job that this event started, with `api` as its GitHub. */
export function on(api, name = 'pull_request', event = { pull_request: { number: 7, head: { sha: HEAD } } }) {
  return {
    GITHUB_API_URL: api.url,
    GITHUB_REPOSITORY: 'acme/notes',
    GITHUB_JOB: 'gate',
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: project({ 'event.json': event }).path('event.json'),
  };
}

/** A loopback API under Enterprise Server's path. It pages, and refuses what is over GitHub's limits. */
export async function githubApi(comments = []) {
  const api = { comments, checkRuns: [], requests: [], refusal: undefined };
  const answer = (route, url, body) => {
    const { annotations = [], summary = '', title = '' } = body?.output ?? {};
    if (body?.body?.length > 65_536 || annotations.length > 50 || summary.length > 65_535 || title.length > 255)
      return [422, { message: 'Validation Failed' }];
    const id = Number(route.split('/').at(-1));
    switch (route.replace(/\/\d+$/, '/ID')) {
      case 'GET /issues/7/comments': {
        const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
        const page = Number(url.searchParams.get('page') ?? 1);
        url.searchParams.set('page', page + 1);
        const more = page * size < comments.length && { link: `<${url}>; rel="next"` };
        return [200, comments.slice((page - 1) * size, page * size), more];
      }
      case 'POST /issues/7/comments':
        comments.push({ id: comments.length, user: { type: 'Bot', login: 'github-actions[bot]' }, ...body });
        return [201, comments.at(-1)];
      case 'PATCH /issues/comments/ID':
        return [200, Object.assign(comments[id], body)];
      case 'POST /check-runs':
        return [201, { id: api.checkRuns.push({ ...body, annotations }) - 1 }];
      case 'PATCH /check-runs/ID':
        api.checkRuns[id].annotations.push(...annotations);
        return [200, { id }];
      default:
        return [403, { message: 'Resource not accessible by integration' }];
    }
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, api.url);
    const route = `${request.method} ${url.pathname.replace('/api/v3/repos/acme/notes', '')}`;
    const body = request.method === 'GET' ? undefined : await json(request);
    api.requests.push(route);
    const stranger = request.headers.authorization !== 'token test-token' && [401, { message: 'Bad credentials' }];
    const [status, data, headers] = stranger || api.refusal || answer(route, url, body);
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  api.url = `http://127.0.0.1:${server.address().port}/api/v3`;
  return api;
}
