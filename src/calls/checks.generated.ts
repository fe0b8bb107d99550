// Written by scripts/generate.mjs. Do not edit.
import { check as m0 } from './checks/api.ts';
import { check as m1 } from './checks/app-page.ts';
import { check as m2 } from './checks/awkward.ts';
import { check as m3 } from './checks/bad-answer.ts';
import { check as m4 } from './checks/capability.ts';
import { check as m5 } from './checks/crash.ts';
import { check as m6 } from './checks/era.ts';
import { check as m7 } from './checks/escape.ts';
import { check as m8 } from './checks/ignored.ts';
import { check as m9 } from './checks/lost-writes.ts';
import { check as m10 } from './checks/lost.ts';
import { check as m11 } from './checks/oversized.ts';
import { check as m12 } from './checks/stdout.ts';
import { check as m13 } from './checks/throws.ts';
import { check as m14 } from './checks/timeout.ts';
import { check as m15 } from './checks/trial-crash.ts';
import { check as m16 } from './checks/unknown.ts';
export const checks = [m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12, m13, m14, m15, m16];
