// No broken server crashes the gate, however it is declared. test/runner/kotoba.test.js does the same for Kotoba.
import { expect, test } from 'vitest';
import { BROKEN_SERVERS, DECLARATIONS } from '../support/declarations.js';
import { manyPlugins } from '../support/hooks.js';
import { project } from '../support/project.js';

const textsOf = (findings) => findings.map(({ message, fix }) => `${message} ${fix}`).join('\n');

test.each(Object.entries(BROKEN_SERVERS))(
  'a server with the fault "%s" gets a finding in every declaration',
  async (_, code) => {
    const source = { 'server.mjs': `#!/usr/bin/env node\n${code}` };
    const plugins = Object.entries(DECLARATIONS).map(([name, files]) => [name, { ...files, ...source }]);
    const declared = await manyPlugins(Object.fromEntries(plugins)).report(['check', '--call-timeout', '5s']);
    const given = await project(source).report(['check', '--command', 'node server.mjs']);

    const reports = [...declared.report.plugins, given.plugin];
    const flagged = reports.filter(({ findings }) =>
      findings.some(({ rule }) => /^(server|service|smoke)\./.test(rule)),
    );
    expect(flagged.map(({ path }) => path).sort()).toEqual(['.', ...Object.keys(DECLARATIONS)].sort());
    expect(textsOf(reports.flatMap(({ findings }) => findings))).not.toMatch(/\[object Object\]|: undefined\b|NaN/);
  },
);
