import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hookPlugin } from '../support/hooks.js';
import { IS_WINDOWS } from '../support/platform.js';
import { project } from '../support/project.js';

// Windows has no such bash, and cannot run the stand-in.
test.skipIf(IS_WINDOWS).each([
  ['3.2.57', []],
  ['5.2.21', ['script.syntax']],
])('a script that bash %s refuses gives %j', async (version, rules) => {
  const answer = `[ "$1" = --version ] && echo 'GNU bash, version ${version}' || echo 'stop.sh: line 1: syntax error'`;
  const tools = project({ bash: `#!/bin/sh\n${answer}\n` });
  chmodSync(tools.path('bash'), 0o755);
  const repo = hookPlugin(
    ['claude'],
    { Stop: 'bash "${CLAUDE_PLUGIN_ROOT}/stop.sh"' },
    { 'stop.sh': 'true &>> log\n' },
  );
  const { findings } = await repo.report(['lint'], { env: { PATH: `${tools.dir}:${process.env.PATH}` } });
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
