// Runs inside the sandbox, before the code of every Node.js process. Variables say what it is to do.

import { syncBuiltinESMExports } from 'node:module';
import { redirectConnections } from './node-connections.ts';
import { noteLines } from './node-lines.ts';
import { notePrograms } from './node-programs.ts';
import { noteReads } from './node-reads.ts';
import { rushTimeLimits } from './node-rush.ts';
import { freezeClock, seedRandomness } from './node-steady.ts';
import { wrapTimers } from './node-timers.ts';

/** gate_sleeps.py has the same. */
const SLEEP_SPEED = 20;

const { PLUGIN_GATE_API: apiFolder, PLUGIN_GATE_HURRY: hurries, PLUGIN_GATE_STEADY: isSteady } = process.env;
if (apiFolder) {
  redirectConnections();
  noteReads(`${apiFolder}/notes`);
}
const { PLUGIN_GATE_LINES: linesFolder, PLUGIN_GATE_CODE: ownCode, PLUGIN_GATE_PROGRAMS: programsFile } = process.env;
if (linesFolder && ownCode) noteLines(linesFolder, ownCode);
if (programsFile) notePrograms(programsFile);
if (apiFolder && hurries) rushTimeLimits(apiFolder);
if (isSteady) seedRandomness();
if (isSteady || hurries) wrapTimers(hurries ? SLEEP_SPEED : 1, isSteady ? freezeClock() : undefined);
syncBuiltinESMExports();
