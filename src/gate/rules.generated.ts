// Written by scripts/generate.mjs. Do not edit.
import { rules as m0 } from '../changes/rules.ts';
import { rules as m1 } from './rules.ts';
import { rules as m2 } from '../jobs/cassettes/rules.ts';
import { rules as m3 } from '../jobs/rules.ts';
import { rules as m4 } from '../oz0/rules.ts';
import { rules as m5 } from '../plugin/formats/agent-plugins/rules.ts';
import { rules as m6 } from '../plugin/formats/claude/checks/hooks.ts';
import { rules as m7 } from '../plugin/formats/claude/rules.ts';
import { rules as m8 } from '../plugin/formats/codex/rules.ts';
import { rules as m9 } from '../plugin/formats/kotoba/checks/floor.ts';
import { rules as m10 } from '../plugin/formats/mcp-package/rules.ts';
import { rules as m11 } from '../plugin/formats/mcpb/rules.ts';
import { rules as m12 } from '../plugin/formats/oz0/checks/agents.ts';
import { rules as m13 } from '../plugin/formats/oz0/checks/extras.ts';
import { rules as m14 } from '../plugin/formats/oz0/checks/names.ts';
import { rules as m15 } from '../plugin/formats/oz0/checks/secrets.ts';
import { rules as m16 } from '../plugin/formats/oz0/checks/unlisted.ts';
import { rules as m17 } from '../plugin/formats/server-json/rules.ts';
import { rules as m18 } from '../plugin/formats/skills/checks/skills.ts';
import { rules as m19 } from '../plugin/rules.ts';
import { rules as m20 } from '../servers/rules.ts';
import { rules as m21 } from '../source/rules.ts';
import { rules as m22 } from '../stages/coverage/rules.ts';
import { rules as m23 } from '../stages/drill/rules.ts';
import { rules as m24 } from '../stages/evals/rules.ts';
import { rules as m25 } from '../stages/kotoba/rules.ts';
import { rules as m26 } from '../stages/lint/checks/arguments.ts';
import { rules as m27 } from '../stages/lint/checks/cel.ts';
import { rules as m28 } from '../stages/lint/checks/definitions.ts';
import { rules as m29 } from '../stages/lint/checks/entries.ts';
import { rules as m30 } from '../stages/lint/checks/hints.ts';
import { rules as m31 } from '../stages/lint/checks/mirrored-headers.ts';
import { rules as m32 } from '../stages/lint/checks/packages.ts';
import { rules as m33 } from '../stages/lint/checks/schema-keywords.ts';
import { rules as m34 } from '../stages/lint/checks/secrets.ts';
import { rules as m35 } from '../stages/lint/checks/weak-evals.ts';
import { rules as m36 } from '../stages/listing/rules.ts';
import { rules as m37 } from '../stages/package/rules.ts';
import { rules as m38 } from '../stages/probe/rules.ts';
import { rules as m39 } from '../stages/rules.ts';
import { rules as m40 } from '../stages/smoke/rules.ts';
import { rules as m41 } from '../toolchain/rules.ts';
import { rules as m42 } from '../trace/rules.ts';
export const catalogue = { ...m0, ...m1, ...m2, ...m3, ...m4, ...m5, ...m6, ...m7, ...m8, ...m9, ...m10, ...m11, ...m12, ...m13, ...m14, ...m15, ...m16, ...m17, ...m18, ...m19, ...m20, ...m21, ...m22, ...m23, ...m24, ...m25, ...m26, ...m27, ...m28, ...m29, ...m30, ...m31, ...m32, ...m33, ...m34, ...m35, ...m36, ...m37, ...m38, ...m39, ...m40, ...m41, ...m42 };
declare module '../core/rules.ts' {
  interface KnownRules extends Record<keyof typeof catalogue, true> {}
}
