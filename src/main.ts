// The bundle's entry points. Each loads only its own chunks.
import { EXIT } from './util/errors.ts';

export const cli = () => run(async () => (await import('./cli/main.ts')).main(process.argv.slice(2)));

export const action = () => run(async () => (await import('./action/main.ts')).main());

/** The action's post step. */
export const post = () => run(async () => (await import('./action/post.ts')).main());

/** A job of the crash drill, in a process of its own. */
export const job = () => run(async () => (await import('./jobs/process/child.ts')).main());

/** Node.js exits with 0 once there is nothing left to wait for, even if `main` never got to its verdict. */
async function run(main: () => Promise<void>): Promise<void> {
  const stalled = () => {
    process.stderr.write('error: The gate stopped before it had a verdict. Run it again with --log-level debug.\n');
    process.exitCode = EXIT.cannotRun;
  };
  process.once('beforeExit', stalled);
  await main();
  process.off('beforeExit', stalled);
}
