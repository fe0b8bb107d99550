// Written by scripts/generate.mjs. Do not edit.
import { plan as m0 } from './plans/api-down.ts';
import { plan as m1 } from './plans/api-failures.ts';
import { plan as m2 } from './plans/awkward.ts';
import { plan as m3 } from './plans/cancel.ts';
import { plan as m4 } from './plans/escapes.ts';
import { plan as m5 } from './plans/invalid.ts';
import { plan as m6 } from './plans/long-text.ts';
import { plan as m7 } from './plans/other-values.ts';
import { plan as m8 } from './plans/overlap.ts';
import { plan as m9 } from './plans/sizes.ts';
import { plan as m10 } from './plans/unknown-tool.ts';
import { plan as m11 } from './plans/valid.ts';
export const plans = [m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11];
