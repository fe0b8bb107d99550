import type { CallCheck } from '../check.ts';

export const check: CallCheck = ({ server, undeclared = [] }) =>
  undeclared.map((name) => ({
    rule: 'server.capability',
    message: () =>
      `server ${server} has ${name} but does not declare the ${name} capability, so clients never ask for them`,
    fix: `put "${name}": {} in its capabilities`,
  }));
