// Runs inside the sandbox, before the code of every Node.js process that is to meet the stand-in API.
import { syncBuiltinESMExports } from 'node:module';
import { redirectConnections } from './node-connections.ts';
import { noteReads } from './node-reads.ts';
import { shortenSleeps } from './node-sleeps.ts';

const folder = process.env.PLUGIN_GATE_API;
if (folder) {
  redirectConnections();
  noteReads(`${folder}/notes`);
  if (process.env.PLUGIN_GATE_HURRY) shortenSleeps();
  syncBuiltinESMExports();
}
