import { gate, thousands, times, write } from '../inputs.mjs';
import { claude, skillCheck } from '../peers.mjs';

const skill = (i) => `---
name: report-${i}
description: Builds report ${i} from the ledger and checks its totals. Use when the user asks for report ${i} or its figures.
license: MIT
metadata:
  version: "1.${i}"
---

# Report ${i}

Read [the layout](references/layout.md) first.

${times(40, (step) => `${step + 1}. Add up column ${step + 1} of the ledger, and compare the sum with last month's.\n`).join('')}`;

export const size = 100;
export const title = (skills) => `lint ${thousands(skills)} skills`;

export function ours(dir, skills) {
  const manifest = { name: 'reports', version: '1.0.0', description: 'Ledger reports', author: { name: 'Bench' } };
  write(dir, { '.claude-plugin/plugin.json': JSON.stringify(manifest) });
  for (let i = 0; i < skills; i++)
    write(dir, {
      [`skills/report-${i}/SKILL.md`]: skill(i),
      [`skills/report-${i}/references/layout.md`]: '# Layout\n',
    });
  return gate(['lint'], new RegExp(`\\b${thousands(skills)} descriptions`));
}

export const peers = (_, skills) => [
  { name: 'claude plugin validate 2.1.358', command: [claude(), 'plugin', 'validate', '.'], says: /passed/, atMost: 1 },
  {
    name: 'skill-check 1.2.0',
    command: [process.execPath, skillCheck(), 'check', '.', '--no-security-scan'],
    says: new RegExp(`\\b${skills}\\b`),
    atMost: 1,
  },
];
