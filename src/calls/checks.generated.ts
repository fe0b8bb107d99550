// Written by scripts/generate.mjs. Do not edit.
import { check as m0 } from './checks/app-page.ts';
import { check as m1 } from './checks/bad-answer.ts';
import { check as m2 } from './checks/capability.ts';
import { check as m3 } from './checks/crash.ts';
import { check as m4 } from './checks/era.ts';
import { check as m5 } from './checks/lost.ts';
import { check as m6 } from './checks/oversized.ts';
import { check as m7 } from './checks/stdout.ts';
import { check as m8 } from './checks/throws.ts';
import { check as m9 } from './checks/timeout.ts';
import { check as m10 } from './checks/unknown.ts';
export const checks = [m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10];
