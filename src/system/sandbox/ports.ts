// Lets contained code, which has a network of its own, reach chosen ports of this machine's loopback and no others.
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

/** Runs inside: listens on each port, passes it to the socket of that name, and only then starts the command. */
const RELAY = `
const net = require('node:net');
const [dir, ports, command, ...args] = process.argv.slice(1);
const listen = (port) => new Promise((listening) => {
  net.createServer({ allowHalfOpen: true }, (near) => {
    const far = net.connect({ path: dir + '/' + port, allowHalfOpen: true });
    near.on('error', () => far.destroy()).pipe(far).on('error', () => near.destroy()).pipe(near);
  }).listen(Number(port), '127.0.0.1', listening);
});
Promise.all(ports.split(',').map(listen)).then(() => {
  process.on('SIGTERM', () => {});
  require('node:child_process').spawn(command, args, { stdio: 'inherit' })
    .on('error', (error) => { console.error(error.message); process.exit(127); })
    .on('exit', (code, signal) => process.exit(code ?? 128 + require('node:os').constants.signals[signal]));
});`;

export interface Bridge {
  /** The words to put before the contained command. */
  launcher: string[];
  close(): void;
}

/** `dir` gets a socket for each port, and must be shown in the sandbox. */
export function bridgePorts(ports: number[], dir: string): Bridge {
  const servers = ports.map((port) =>
    createServer({ allowHalfOpen: true }, (near) => {
      const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
      near.on('error', () => far.destroy()).pipe(far);
      far.on('error', () => near.destroy()).pipe(near);
    })
      // The contained code then finds the port closed, and says so.
      .on('error', () => {})
      .listen(join(dir, String(port)))
      .unref(),
  );
  return {
    launcher: ports.length > 0 ? [process.execPath, '-e', RELAY, '--', dir, ports.join()] : [],
    close() {
      for (const server of servers) server.close();
    },
  };
}
