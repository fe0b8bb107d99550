// Written by scripts/generate.mjs. Do not edit.
export const REPORTER_NAMES = ["junit","sarif"] as const;
