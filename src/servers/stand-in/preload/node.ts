// Runs inside the sandbox, before the code of every Node.js process. Variables say what it is to do.

import { syncBuiltinESMExports } from 'node:module';
import { redirectConnections } from './node-connections.ts';
import { noteReads } from './node-reads.ts';
import { shortenSleeps } from './node-sleeps.ts';
import { freezeClock, seedRandomness } from './node-steady.ts';

const folder = process.env.PLUGIN_GATE_API;
if (folder) {
  redirectConnections();
  noteReads(`${folder}/notes`);
  if (process.env.PLUGIN_GATE_HURRY) shortenSleeps();
}
if (process.env.PLUGIN_GATE_STEADY) {
  // After the sleeps are shortened, so that the clock counts them in full.
  freezeClock();
  seedRandomness();
}
syncBuiltinESMExports();
