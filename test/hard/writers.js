// The commands that write a user's files, each with a project in which it replaces some and adds others.
import { modelApi } from '../support/models.js';
import { project } from '../support/project.js';
import { casesOf, clerk, SHOP_TOOLS, shop } from '../support/shop.js';

const NAMES = ['a', 'b', 'c', 'd'];
const LONG = 'Some words. '.repeat(1000);
const stale = (kind) => `{ "schema": "plugin-gate.${kind}.v1" }\n`;

export const WRITERS = {
  test: async () => ({
    plugin: shop(
      {
        'tools.listing.json': stale('listing'),
        'tools.amplification.json': stale('amplification'),
        'evals/policy.json': { default: 'allow', rules: [{ id: 'no', tool: 'acme_shop.refund', action: 'deny' }] },
        'evals/look.yaml': { tool: 'acme_shop.lookup', policy: 'policy.json', cases: [{ name: 'a', input: {} }] },
      },
      {},
      SHOP_TOOLS.map((tool) => ({ ...tool, description: LONG.slice(0, 3000) })),
    ),
    args: ['test', '--coverage', '--probe', 'all'],
  }),
  'test --record': async () => {
    const { flags, env } = await modelApi(Object.fromEntries(NAMES.map((name) => [name, [`${name}: ${LONG}`]])));
    const plugin = shop({
      'agents/clerk.yaml': clerk(),
      'evals/ask.yaml': { agent: 'acme-clerk', cases: casesOf(Object.fromEntries(NAMES.map((name) => [name, {}]))) },
      ...Object.fromEntries(NAMES.slice(1).map((name) => [`evals/cassettes/ask/${name}.jsonl`, stale('cassette')])),
    });
    return { plugin, args: ['test', '--record', '--probe', 'off', ...flags], env };
  },
  'lint --fix': async () => ({
    plugin: project(
      Object.fromEntries(
        NAMES.map((name) => [
          `skills/${name}/SKILL.md`,
          `---\nname: ${name}\ndescription: Use when: asked.\n---\n${LONG}\n`,
        ]),
      ),
    ),
    args: ['lint', '--fix'],
  }),
};
