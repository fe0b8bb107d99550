// Written by scripts/generate.mjs. Do not edit.
import { stage as m0 } from './coverage/index.ts';
import { stage as m1 } from './drill/index.ts';
import { stage as m2 } from './evals/index.ts';
import { stage as m3 } from './hooks/index.ts';
import { stage as m4 } from './hosts/index.ts';
import { stage as m5 } from './kotoba/index.ts';
import { stage as m6 } from './lint/index.ts';
import { stage as m7 } from './listing/index.ts';
import { stage as m8 } from './package/index.ts';
import { stage as m9 } from './probe/index.ts';
import { stage as m10 } from './smoke/index.ts';
export const stages = {
  'coverage': m0,
  'drill': m1,
  'evals': m2,
  'hooks': m3,
  'hosts': m4,
  'kotoba': m5,
  'lint': m6,
  'listing': m7,
  'package': m8,
  'probe': m9,
  'smoke': m10,
};
