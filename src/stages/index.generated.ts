// Written by scripts/generate.mjs. Do not edit.
import { stage as m0 } from './coverage/index.ts';
import { stage as m1 } from './drill/index.ts';
import { stage as m2 } from './evals/index.ts';
import { stage as m3 } from './kotoba/index.ts';
import { stage as m4 } from './lint/index.ts';
import { stage as m5 } from './listing/index.ts';
import { stage as m6 } from './package/index.ts';
import { stage as m7 } from './probe/index.ts';
import { stage as m8 } from './smoke/index.ts';
export const stages = {
  'coverage': m0,
  'drill': m1,
  'evals': m2,
  'kotoba': m3,
  'lint': m4,
  'listing': m5,
  'package': m6,
  'probe': m7,
  'smoke': m8,
};
