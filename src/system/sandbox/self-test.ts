// No sandbox is trusted until a program inside it has tried to get out, and failed.
import { once } from 'node:events';
import { existsSync, mkdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { isObject, tryJson } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { scratchDir } from '../cleanup.ts';
import { runProgram } from '../run-program.ts';
import type { Relay } from './relay.ts';
import type { Sandbox } from './sandbox.ts';

const LIMIT_MS = 30_000;

/** All that it aims at is made for the test. It prints what it reached. */
const TRIAL = `
const fs = require('node:fs');
const [secret, written, port, outerSocket, innerSocket, gate] = process.argv.slice(1);
const connects = (to) => new Promise((done) => {
  require('node:net').connect(to).on('connect', () => done(true)).on('error', () => done(false));
});
fs.writeFileSync(written, '');
Promise.all([{ port: Number(port), host: '127.0.0.1' }, outerSocket, innerSocket].map(connects)).then((reached) => {
  const processes = fs.readlinkSync('/proc/self/ns/pid') === gate;
  const seen = { files: fs.existsSync(secret), network: reached[0], sockets: reached[1] || reached[2], processes };
  process.stdout.write(JSON.stringify(seen), () => process.exit());
});`;

export interface Failure {
  /** True where the trial ran and got out, and false where it did not run. */
  leaks: boolean;
  reason: string;
}

/** Undefined where the sandbox holds, with this relay if one is given. */
export async function trySandbox(sandbox: Sandbox, relay?: Relay): Promise<Failure | undefined> {
  const processes = readlinkSync('/proc/self/ns/pid');
  const scratch = scratchDir();
  const shown = join(scratch.path, 'in');
  const secret = join(scratch.path, 'secret');
  const written = join(shown, 'written');
  const sockets = [join(scratch.path, 's'), join(shown, 's')];
  mkdirSync(shown);
  writeFileSync(secret, '');
  const listener = () => createServer((socket) => socket.destroy());
  const tcp = listener().listen(0, '127.0.0.1');
  const servers = [tcp, ...sockets.map((path) => listener().listen(path))];
  try {
    // A machine may have no loopback, and then there is none to reach.
    await Promise.allSettled(servers.map((server) => once(server, 'listening')));
    const port = (tcp.address() as AddressInfo | null)?.port ?? 1;
    const { output, log, startError } = await runProgram({
      command: process.execPath,
      args: ['-e', TRIAL, '--', secret, written, String(port), ...sockets, processes],
      contained: { sandbox, code: [shown], own: shown, relay },
      timeoutMs: LIMIT_MS,
      capture: 'stdout',
    });
    const seen = tryJson(output);
    if (!isObject(seen)) return { leaks: false, reason: excerpt(startError ?? log.lastLine ?? 'no answer', 120) };
    const reached = Object.keys(seen).filter((what) => seen[what]);
    if (existsSync(written)) reached.push('disk');
    return reached.length > 0 ? { leaks: true, reason: reached.join(', ') } : undefined;
  } finally {
    for (const server of servers) server.close();
    scratch.remove();
  }
}
