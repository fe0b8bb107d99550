// Commands and workflows that were written for version 1 must do the same in every later release.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalogue } from '../../src/gate/rules.generated.ts';
import { runAction } from '../support/action.js';
import { read } from '../support/docs.js';
import { project, tempDir } from '../support/project.js';
import { lastingFacts, readStored, stored, withoutLaterStages } from '../support/stored.js';

const runs = JSON.parse(readStored('v1/runs.json'));
const SECRETS = { DESK_TOKEN: 'stored-token' };

/** docs/upgrading.md gives the step for each. */
const RAISED = { 'smoke.second-client': 'error' };
const RELEASES = ['v1', 'v1.1'];

describe.each(RELEASES)('the names of %s', (release) => {
  const names = JSON.parse(readStored(`${release}/names.json`));

  test.each(Object.entries(names.commands))('%s has each of its flags', async (command, flags) => {
    const { stdout } = await project().run([...command.split(' '), '--help']);
    const offered = stdout.match(/(?<=^ {2})(-\w, )?--[\w-]+( <.+?>)?/gm);
    expect(flags.filter((flag) => !offered.includes(flag))).toEqual([]);
  });

  test('the action has each input and output, and requires no input', () => {
    const { inputs, outputs } = parse(read('action.yml'));
    expect(names.inputs.filter((name) => !(name in inputs))).toEqual([]);
    expect(names.outputs.filter((name) => !(name in outputs))).toEqual([]);
    expect(Object.keys(inputs).filter((name) => inputs[name].required)).toEqual([]);
  });

  test('each rule has its id and its severity', () => {
    const severities = Object.entries(catalogue).map(([id, { severity }]) => [id, severity]);
    expect(Object.fromEntries(severities)).toMatchObject({ ...names.rules, ...RAISED });
  });

  test('each field of the report has its type, and no other is required', () => {
    const frozen = JSON.parse(readStored(`${release}/report.schema.json`), (key, value) =>
      key === 'description' ? undefined : value,
    );
    expect(JSON.parse(read('schemas/report.schema.json'))).toMatchObject(frozen);
  });
});

describe('a command of version 1', () => {
  // A release must be complete, which takes a sandbox: test/runner/verdict.test.js has that command.
  test.each(runs.filter(({ command }) => !command.includes('--release')))(
    'has its exit code and its report: $command',
    async ({ command, edit, exitCode, report }) => {
      const repo = stored().commit();
      if (edit) repo.edit(...edit);
      const args = command.split(' ');
      const run = await repo.run(report ? [...args, '--json'] : args, { env: SECRETS });

      expect(run.exitCode, run.stderr).toBe(exitCode);
      if (report) expect(withoutLaterStages(JSON.parse(run.stdout))).toMatchObject(lastingFacts(repo.read(report)));
    },
  );
});

describe('a workflow of version 1', () => {
  test('with the flags of a command as its inputs gets the same report, every output and every file', async () => {
    const { command, report } = runs.find((run) => run.report === 'runs/flags.json');
    const [, path, ...flags] = command.split(' ');
    const inputs = flags.flatMap((word, index) => (word.startsWith('--') ? [[word.slice(2), flags[index + 1]]] : []));
    const repo = stored().commit();
    const run = await runAction(repo, { path, ...Object.fromEntries(inputs) }, SECRETS);

    expect(run.exitCode).toBe(0);
    expect(withoutLaterStages(run.report)).toMatchObject(lastingFacts(repo.read(report)));
    expect(run.outputs).toMatchObject({
      ok: 'false',
      errors: '1',
      warnings: '1',
      plugins: '1',
      tokens: '98',
      'cases-passed': '2',
      'cases-total': '3',
      report: repo.path('out/report.json'),
      'trace-dir': repo.path('out/traces'),
    });
    expect(readdirSync(repo.path('out'))).toEqual(expect.arrayContaining(['gate.sarif', 'gate.xml', 'traces']));
  });
});

describe.each(RELEASES)('of the workflows of %s', (release) => {
  test.each(['init', 'pull-request', 'release', 'kotoba-nightly'])('%s.yml passes', async (name) => {
    const repo = stored('v1/plugin').commit();
    repo.git('tag', 'v1.0.0');
    const [inputs] = gateInputsOf(release, name);
    expect(await runAction(repo, inputs)).toMatchObject({ exitCode: 0, outputs: PASSED });
  });

  test('monorepo.yml passes', async () => {
    const repo = stored('v1/plugin').commit();
    const [sharding, merging] = gateInputsOf(release, 'monorepo');
    const verdictJob = project();
    const temp = tempDir();
    for (const shard of [1, 2]) {
      const filled = JSON.stringify(sharding).replaceAll('${{ matrix.shard }}', shard);
      const inputs = JSON.parse(filled, (key, value) =>
        key === 'report' ? value.replace('${{ runner.temp }}', temp) : value,
      );
      const { exitCode, report } = await runAction(repo, inputs);
      expect(exitCode).toBe(0);
      verdictJob.write({ [`shards/shard-${shard}/shard-${shard}.json`]: report });
    }
    expect(await runAction(verdictJob, merging)).toMatchObject({ exitCode: 0, outputs: PASSED });
  });
});

const PASSED = { ok: 'true', errors: '0', warnings: '0', plugins: '1', 'cases-passed': '2', 'cases-total': '2' };

function gateInputsOf(release, workflow) {
  const { jobs } = parse(readStored(`${release}/workflows/${workflow}.yml`));
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  return steps.filter(({ uses }) => uses === 'OWNER/plugin-gate@v1').map((step) => step.with);
}
