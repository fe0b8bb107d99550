// Written by scripts/generate.mjs. Do not edit.
import { format as m0 } from './agent-plugins/index.ts';
import { format as m1 } from './claude/index.ts';
import { format as m2 } from './codex/index.ts';
import { format as m3 } from './compiled/index.ts';
import { format as m4 } from './copilot/index.ts';
import { format as m5 } from './cursor/index.ts';
import { format as m6 } from './gemini/index.ts';
import { format as m7 } from './kotoba/index.ts';
import { format as m8 } from './mcp-package/index.ts';
import { format as m9 } from './mcpb/index.ts';
import { format as m10 } from './other/index.ts';
import { format as m11 } from './oz0/index.ts';
import { format as m12 } from './server-json/index.ts';
import { format as m13 } from './skills/index.ts';
export const formats = [m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12, m13];
