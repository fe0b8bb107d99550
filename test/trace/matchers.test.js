// The matchers on what Kesoku writes, and on recordings that give them nothing to check.
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { project } from '../support/project.js';
import { claudeSession, cursorSession, henhouseEnvelope, kesokuTurnLogs } from '../support/recordings.js';
import { outcomes } from '../support/shop.js';

async function outcomeOf(files, expected) {
  const evals = { trace: 'session', cases: [{ name: 'one', expect: expected }] };
  return outcomes(await project({ ...files, 'plugin-gate.yaml': '', 'evals/a.yaml': evals }).report()).one;
}

describe('Kesoku', () => {
  const READ = {
    name: 'run_shell_command',
    input: { command: 'cat app.conf' },
    result: '=== STDOUT ===\nwait = 30\n=== STDERR ===\n',
  };
  const update = (old_content, result) => ({
    name: 'update_file',
    input: { file_name: 'etc/app.conf', old_content, new_content: 'wait = 90' },
    result,
  });
  const GOOD = [READ, update('wait = 30', 'Success: one replacement.')];
  const INVENTED = [READ, update('delay = 5', 'Error: that text is not in the file.')];
  const SUCCEEDED = { with: [{ tool: 'update_file', succeeded: true }] };

  test.each([
    [GOOD, { anchored: true, writes: ['app.conf'], ...SUCCEEDED }, 'passed'],
    [INVENTED, { anchored: true }, 'update_file of etc/app.conf quotes text that was not read before it'],
    [INVENTED, { writes: ['app.conf'] }, 'app.conf was not written'],
    [INVENTED, SUCCEEDED, 'there was no call of update_file that succeeded'],
  ])('update_file %#', async (calls, expected, outcome) => {
    expect(await outcomeOf(kesokuTurnLogs(calls), { calls: expected })).toBe(outcome);
  });

  test('the failures that its other tools return as text are failures', async () => {
    const rows = [
      ['use_skill', "Failed to load skill 'tidy': none", false],
      ['web_search', 'Web search failed: no key', false],
      ['run_shell_command', 'Execution denied: not on the list', false],
      ['view_message', "Message with ID 'm1' not found.", false],
      ['analyze_media', 'Error: no such picture', false],
      ['chat_search', 'Error executing it', false],
      ['run_shell_command', '=== STDOUT ===\nError: a line of a log', true],
      ['web_search', 'Error codes of HTTP, explained', true],
    ];
    const repo = project(kesokuTurnLogs(rows.map(([name, result]) => ({ name, result }))));
    const { calls } = JSON.parse((await repo.run(['trace', 'show', 'session', '--json'])).stdout);
    expect(calls.map(({ name, result, ok }) => [name, result, ok])).toEqual(rows);
  });
});

describe('a matcher with nothing to check fails', () => {
  const CALLS = [{ name: 'Bash', input: { command: 'sed -i s/a/b/ app.conf' }, result: 'ok' }];
  const FORMATS = {
    claude: { session: claudeSession(CALLS) },
    cursor: { session: cursorSession(CALLS) },
    henhouse: { session: henhouseEnvelope(CALLS) },
    kesoku: kesokuTurnLogs(CALLS),
  };
  const NO_FAILURE = { calls: { with: [{ tool: 'Bash', succeeded: false, count: 0 }] } };

  test.each(Object.keys(FORMATS))('anchored, in %s', async (format) => {
    expect(await outcomeOf(FORMATS[format], { calls: { anchored: true } })).toBe(
      'anchored had nothing to check, since no call quotes a file',
    );
  });

  test.each([
    ['cursor', NO_FAILURE, 'succeeded cannot be checked, because no result was recorded'],
    ['claude', NO_FAILURE, 'passed'],
    ['henhouse', { not_contains: 'sorry' }, 'not_contains cannot be checked, because the recording has no answer'],
    ['kesoku', { not_contains: 'sorry' }, 'passed'],
  ])('in %s, %j', async (format, expected, outcome) => {
    expect(await outcomeOf(FORMATS[format], expected)).toBe(outcome);
  });
});

test.each([
  ['all', 'The limit is 30 seconds.', { anchored: { args: ['contents'] } }],
  [
    'a line',
    '# Notes\nThe limit is 30 seconds.',
    { with: expect.arrayContaining([{ tool: 'Write', args_contain: { contents: 'The limit is 30 seconds.' } }]) },
  ],
])('codegen --anchor pins a Write whose contents quote %s of an earlier Read', async (_, contents, expected) => {
  const read = { name: 'Read', input: { file_path: 'a.md' }, result: '1→The limit is 30 seconds.' };
  const repo = project({
    session: claudeSession([read, { name: 'Write', input: { path: 'b.md', contents }, result: 'ok' }]),
  });
  const [{ expect: starter }] = parse((await repo.run(['trace', 'codegen', 'session', '--anchor'])).stdout).cases;
  expect(starter.calls).toMatchObject(expected);
  expect(await outcomeOf({ session: repo.read('session') }, starter)).toBe('passed');
  expect(await outcomeOf({ session: repo.read('session').replace(/(?<=contents":"[^"]*)30/, '90') }, starter)).not.toBe(
    'passed',
  );
});
