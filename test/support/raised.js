// Which rules the tests' runs of the gate really raised. test/last holds the catalogue to this.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

/** Keeps an empty file for each rule, since many processes note at once. */
export function noteRaised(findings) {
  for (const rule of new Set(findings.map(({ rule }) => rule))) writeFileSync(join(inject('raisedFolder'), rule), '');
}

export function neverRaised(rules) {
  const raised = readdirSync(inject('raisedFolder'));
  return rules.filter((rule) => !raised.includes(rule));
}
