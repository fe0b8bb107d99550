import { TEXT, takes, writtenServer } from './written-server.js';

/** A service that keeps a count. `/add` raises it, `/die` ends the service, and `/write?PATH` writes that file. */
export const COUNTER = `import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
let count = 0;
createServer(({ url }, response) => {
  if (url === '/die') { console.error('out of memory'); process.exit(3); }
  if (url.startsWith('/write?')) try { writeFileSync(url.slice(7), 'x'); } catch {}
  response.end(String(url === '/add' ? ++count : count));
}).listen(process.env.PORT, '127.0.0.1');
`;

const serverWith = (env) => ({ shop: { command: 'node', args: ['server.mjs'], env } });

/** A plugin whose server has that service as `db`. */
export function withCounter({ tools, service, settings, files, before } = {}) {
  const ask = { inputSchema: takes({ path: TEXT }), code: 'return (await fetch(process.env.DB + args.path)).text();' };
  return writtenServer(tools ?? { ask }, {
    before,
    settings: {
      services: { db: service ?? { command: 'node', args: ['db.mjs'] } },
      servers: serverWith({ DB: '${services.db.url}' }),
      ...settings,
    },
    files: { 'db.mjs': COUNTER, ...files },
  });
}

/** Sends any request to the upstream, and answers with the status and the text. */
export const SEND = {
  inputSchema: takes({ path: TEXT }, { method: TEXT, body: TEXT }),
  code: "const r = await fetch(process.env.API + args.path, { method: args.method, body: args.body }); return r.status + ' ' + (await r.text());",
};

/** A plugin whose server has the API at `url` as the upstream `api`. `cases` are those of its eval `e`, for `tool`. */
export function withUpstream(url, cases, { tools = { send: SEND }, service, settings, files, before, top } = {}) {
  return writtenServer(tools, {
    before,
    settings: {
      services: { api: { upstream: url, ...service } },
      servers: serverWith({ API: '${services.api.url}' }),
      ...settings,
    },
    files: { 'evals/e.yaml': { tool: `shop.${Object.keys(tools)[0]}`, ...top, cases }, ...files },
  });
}

export const casesOf = ({ plugin }) =>
  plugin.evals.flatMap(({ cases }) => cases.map(({ name, status }) => `${name} ${status}`));

export const findingOf = ({ findings }, wanted) => findings.find(({ rule }) => rule === wanted);

/** A server that is written for a test has no code for an API that fails. */
export const withoutApiAdvice = (findings) => findings.filter(({ rule }) => rule !== 'smoke.api');

/** Also without the advice on the tools' definitions, which these servers do not follow. */
export const rulesOf = ({ findings }) =>
  withoutApiAdvice(findings)
    .filter(({ rule }) => !/^(hint|tool|param)\./.test(rule))
    .map(({ severity, rule }) => `${severity} ${rule}`);
