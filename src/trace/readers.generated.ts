// Written by scripts/generate.mjs. Do not edit.
import { reader as m0 } from './readers/claude-code.ts';
import { reader as m1 } from './readers/codex-exec.ts';
import { reader as m2 } from './readers/codex-rollout.ts';
import { reader as m3 } from './readers/cursor.ts';
import { reader as m4 } from './readers/henhouse.ts';
import { reader as m5 } from './readers/sqlite.ts';
import { reader as m6 } from './readers/turn-logs.ts';
export const readers = [m0, m1, m2, m3, m4, m5, m6];
