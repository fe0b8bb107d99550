import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => {
  const build = mode === 'draft' ? '.draft' : 'dist';
  const env = { PLUGIN_GATE_BUILD: build };
  const project = (name, options) => ({
    // A test that imports the source gets the validators and parsers of the build: see src/util/on-demand.ts.
    define: { ON_DEMAND_FOLDER: JSON.stringify(join(import.meta.dirname, build, 'lib')) },
    test: { name, env, testTimeout: 180_000, hookTimeout: 300_000, ...options },
  });

  return {
    test: {
      env,
      globalSetup: ['test/support/build-first.js', 'test/support/raised-setup.js'],
      // The main tests often wait for child processes. A percentage would be capped at one worker for each core.
      maxWorkers: Math.ceil(1.5 * availableParallelism()),
      projects: [
        project('main', {
          include: ['test/**/*.test.js'],
          exclude: ['test/runner/**', 'test/last/**'],
          // They need only Node.js and git, so they run with no sandbox, also on a machine that has one.
          env: { ...env, PLUGIN_GATE_BWRAP: join(import.meta.dirname, 'no-bubblewrap') },
        }),
        // These need programs beyond Node.js (act and the like), which .ci/run installs.
        project('runner', { include: ['test/runner/**/*.test.js'] }),
        // These wait for the others, and ask which rules their runs raised.
        project('main-rules', { include: ['test/last/main.test.js'], sequence: { groupOrder: 1 } }),
        project('runner-rules', { include: ['test/last/runner.test.js'], sequence: { groupOrder: 1 } }),
      ],
    },
  };
});
