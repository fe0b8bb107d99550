import { chmodSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../support/project.js';

const SKILL = (name) => `---\nname: ${name}\ndescription: Adds a note.\n---\n`;

/** Git looks at the owner of the top folder. Only root can give one away, and a hosted runner has sudo. */
async function giveAway(dir) {
  const [program, ...args] = process.getuid() === 0 ? ['chown'] : ['sudo', '-n', 'chown'];
  chmodSync(dir, 0o777);
  await execa(program, [...args, '4242', dir]);
  onTestFinished(() => execa(program, [...args, String(process.getuid()), dir]));
}

// Container jobs run only on Linux.
test.runIf(process.platform === 'linux')(
  "another user's checkout is compared and released, and none of its settings runs a program",
  async () => {
    const origin = project({
      'a/.claude-plugin/plugin.json': { name: 'a', version: '1.0.0', description: 'A.', author: { name: 'Acme' } },
      'b/.claude-plugin/plugin.json': { name: 'b' },
      'b/skills/b/SKILL.md': SKILL('b'),
      '.gitattributes': '*.md filter=trap\n',
    }).commit();
    const base = origin.git('rev-parse', 'HEAD').trim();
    origin.git('branch', 'before');
    origin.write({ 'b/skills/b/SKILL.md': `${SKILL('b')}See [this](./gone.md).\n` }).commit();
    const repo = project();
    repo.git('clone', '-q', '--depth=1', `file://${origin.dir}`, '.');
    repo.git('tag', 'v1.0.0');

    const home = project({ '.gitconfig': '' });
    const trap = home.path('trap');
    const script = `#!/bin/sh\necho "$0" >> ${home.path('ran')}\nexit 1\n`;
    for (const name of ['trap', 'post-index-change', 'reference-transaction'])
      chmodSync(home.write({ [name]: script }).path(name), 0o755);
    for (const key of ['core.fsmonitor', 'filter.trap.clean', 'filter.trap.smudge', 'filter.trap.process'])
      repo.git('config', key, trap);
    repo.git('config', 'filter.trap.required', 'true');
    repo.git('config', 'core.hooksPath', home.dir);
    // The same text with a new time, which git has to read again.
    repo.write({ 'b/skills/b/SKILL.md': repo.read('b/skills/b/SKILL.md') });
    const index = readFileSync(repo.path('.git/index'));
    await giveAway(repo.dir);
    const env = { HOME: home.dir, XDG_CONFIG_HOME: home.dir, GIT_CONFIG_NOSYSTEM: '1' };
    const plain = await execa('git', ['status'], { cwd: repo.dir, env, reject: false });
    expect(plain.exitCode).toBe(128);

    const changed = await repo.report(['lint', '--changed-only', '--only-new', '--base', 'before'], { env });
    expect(changed.report.plugins).toMatchObject([{ path: 'b', change: { base } }]);
    expect((await repo.report(['lint', 'a', '--release'], { env })).findings).toEqual([]);

    repo.write({ '.git/config': `${repo.read('.git/config')}[remote "origin"]\nuploadpack = ${trap}\n` });
    expect((await repo.report(['lint', 'a', '--base', 'other'], { env })).plugin.change.base).toBe(null);
    expect([home.has('ran'), home.read('.gitconfig')]).toEqual([false, '']);
    expect(readFileSync(repo.path('.git/index'))).toEqual(index);
  },
);
