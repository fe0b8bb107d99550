// Recording from an API that speaks HTTPS, directly and through a proxy. It needs openssl, for a certificate.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../support/project.js';
import { casesOf, findingOf, rulesOf, withUpstream } from '../support/services.js';
import { clerk, shop } from '../support/shop.js';

const NAME = 'api.example.invalid';
const RECORD = ['test', '--record'];
const CASES = [{ name: 'a', input: { path: '/notes' }, expect: { equals: '200 tea' } }];
const NO_PROXY = { http_proxy: '', https_proxy: '', no_proxy: '', HTTP_PROXY: '', HTTPS_PROXY: '', NO_PROXY: '' };

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return server.address().port;
}

async function secureApi() {
  const keys = project({});
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=api -keyout key.pem -out cert.pem -addext';
  execFileSync('openssl', [...request.split(' '), `subjectAltName=DNS:${NAME},IP:127.0.0.1`], {
    cwd: keys.path('.'),
    stdio: 'pipe',
  });
  const hosts = [];
  const server = createServer({ key: keys.read('key.pem'), cert: keys.read('cert.pem') }, ({ headers }, response) => {
    hosts.push(headers.host);
    response.end('tea');
  });
  const port = await listen(server);
  return { port, hosts, trust: { NODE_EXTRA_CA_CERTS: keys.path('cert.pem') } };
}

/** It leads every tunnel to this port of the loopback, whatever name it is asked for. */
async function proxyTo(port) {
  const tunnels = [];
  const server = createHttpServer().on('connect', ({ url }, client) => {
    tunnels.push(url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(port, '127.0.0.1'), client, () => {});
  });
  return { url: `http://127.0.0.1:${await listen(server)}`, tunnels };
}

test('an HTTPS API is recorded, and replayed with no request', async () => {
  const api = await secureApi();
  const plugin = withUpstream(`https://127.0.0.1:${api.port}`, CASES);

  expect(rulesOf(await plugin.report(RECORD, { env: { ...NO_PROXY, ...api.trust } }))).toEqual([]);
  expect(casesOf(await plugin.report())).toEqual(['a passed']);
  expect(api.hosts).toEqual([`127.0.0.1:${api.port}`]);
});

test('a certificate that is not trusted is refused, and the finding says how to trust it', async () => {
  const api = await secureApi();
  const result = await withUpstream(`https://127.0.0.1:${api.port}`, CASES).report(RECORD, { env: NO_PROXY });

  expect(findingOf(result, 'http.upstream')).toMatchObject({
    message: expect.stringContaining('(DEPTH_ZERO_SELF_SIGNED_CERT)'),
    fix: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
  });
  expect(api.hosts).toEqual([]);
});

test('recording goes through the proxy of HTTPS_PROXY', async () => {
  const api = await secureApi();
  const proxy = await proxyTo(api.port);
  const env = { ...NO_PROXY, ...api.trust, https_proxy: proxy.url, HTTPS_PROXY: proxy.url };
  const result = await withUpstream(`https://${NAME}`, CASES).report(RECORD, { env });

  expect([...rulesOf(result), ...casesOf(result)]).toEqual(['a passed']);
  expect([proxy.tunnels, api.hosts]).toEqual([[`${NAME}:443`], [NAME]]);
  expect(result.stderr).not.toContain('Warning');
});

test('so does a call of a model', async () => {
  const api = await secureApi();
  const proxy = await proxyTo(api.port);
  const env = {
    ...NO_PROXY,
    ...api.trust,
    https_proxy: proxy.url,
    HTTPS_PROXY: proxy.url,
    ANTHROPIC_API_KEY: 'made-up-key',
  };
  const plugin = shop({
    'agents/clerk.yaml': clerk(),
    'evals/a.yaml': { agent: 'acme-clerk', cases: [{ name: 'a', input: 'Hello' }] },
  });
  const { stderr } = await plugin.report(['check', '--live', '--llm-anthropic-url', `https://${NAME}`], { env });

  expect([proxy.tunnels[0], api.hosts[0]]).toEqual([`${NAME}:443`, NAME]);
  expect(stderr).not.toContain('Warning');
});
