// Written by scripts/generate.mjs. Do not edit.
export const reporters = {
  junit: () => import('./outputs/junit.ts'),
  sarif: () => import('./outputs/sarif.ts'),
};
