import { catalogue } from '../../src/gate/rules.generated.ts';

/** These take bubblewrap, or Python and Kotoba itself, to raise, which only test/runner has. */
export const RUNNER_RULES = [
  'change.refuses',
  'change.throws',
  'hook.crash',
  'hook.exit',
  'hook.loop',
  'hook.output',
  'hook.slow',
  'host.complaint',
  'host.disagrees',
  'host.install',
  'host.missing',
  'package.publish',
  'package.secret',
  'smoke.era',
  'smoke.suspect',
  'smoke.timeout',
  'smoke.unknown',
  'kotoba.arguments',
  'kotoba.check',
  'kotoba.coroutine',
  'kotoba.expressions',
  'kotoba.import',
  'kotoba.load',
  'kotoba.loaded',
  'kotoba.loop',
  'kotoba.name',
  'kotoba.offered',
  'kotoba.offline',
  'kotoba.pytest',
  'kotoba.risk',
  'kotoba.schema',
  'kotoba.timeout',
];

export const MAIN_RULES = Object.keys(catalogue).filter((rule) => !RUNNER_RULES.includes(rule));
