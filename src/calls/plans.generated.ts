// Written by scripts/generate.mjs. Do not edit.
import { plan as m0 } from './plans/api-down.ts';
import { plan as m1 } from './plans/invalid.ts';
import { plan as m2 } from './plans/sizes.ts';
import { plan as m3 } from './plans/unknown-tool.ts';
import { plan as m4 } from './plans/valid.ts';
export const plans = [m0, m1, m2, m3, m4];
