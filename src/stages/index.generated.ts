// Written by scripts/generate.mjs. Do not edit.
import { stage as m0 } from './base/index.ts';
import { stage as m1 } from './coverage/index.ts';
import { stage as m2 } from './drill/index.ts';
import { stage as m3 } from './evals/index.ts';
import { stage as m4 } from './hooks/index.ts';
import { stage as m5 } from './hosts/index.ts';
import { stage as m6 } from './kotoba/index.ts';
import { stage as m7 } from './lint/index.ts';
import { stage as m8 } from './listing/index.ts';
import { stage as m9 } from './package/index.ts';
import { stage as m10 } from './probe/index.ts';
import { stage as m11 } from './smoke/index.ts';
export const stages = {
  'base': m0,
  'coverage': m1,
  'drill': m2,
  'evals': m3,
  'hooks': m4,
  'hosts': m5,
  'kotoba': m6,
  'lint': m7,
  'listing': m8,
  'package': m9,
  'probe': m10,
  'smoke': m11,
};
