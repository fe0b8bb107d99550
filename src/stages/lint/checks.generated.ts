// Written by scripts/generate.mjs. Do not edit.
import { check as m0 } from '../../plugin/formats/claude/checks/hooks.ts';
import { check as m1 } from '../../plugin/formats/kotoba/checks/floor.ts';
import { check as m2 } from '../../plugin/formats/oz0/checks/agents.ts';
import { check as m3 } from '../../plugin/formats/oz0/checks/extras.ts';
import { check as m4 } from '../../plugin/formats/oz0/checks/names.ts';
import { check as m5 } from '../../plugin/formats/oz0/checks/secrets.ts';
import { check as m6 } from '../../plugin/formats/oz0/checks/unlisted.ts';
import { check as m7 } from '../../plugin/formats/skills/checks/skills.ts';
import { check as m8 } from './checks/arguments.ts';
import { check as m9 } from './checks/cel.ts';
import { check as m10 } from './checks/definitions.ts';
import { check as m11 } from './checks/entries.ts';
import { check as m12 } from './checks/mirrored-headers.ts';
import { check as m13 } from './checks/packages.ts';
import { check as m14 } from './checks/schema-keywords.ts';
import { check as m15 } from './checks/secrets.ts';
import { check as m16 } from './checks/weak-evals.ts';
export const checks = [m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12, m13, m14, m15, m16];
