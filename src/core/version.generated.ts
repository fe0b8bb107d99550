// Written by scripts/generate.mjs. Do not edit.
export const VERSION = '1.2.0';
