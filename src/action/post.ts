import { saveToolchain } from './cache.ts';

const GRACE_MS = 500;

export async function main(): Promise<void> {
  await saveToolchain();
  // The client's sockets can keep the process alive for minutes, yet exiting at once crashes libuv on Windows.
  setTimeout(() => process.exit(), GRACE_MS).unref();
}
