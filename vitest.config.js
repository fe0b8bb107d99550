import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig(({ mode }) => ({
  test: {
    // Tests mostly wait for child processes.
    maxWorkers: '150%',
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.js'],
          exclude: ['test/runner/**'],
          env: { PLUGIN_GATE_BUILD: mode === 'draft' ? '.draft' : 'dist' },
          ...timeouts,
        },
      },
      // These need programs beyond Node.js (act and the like), which .ci/run installs.
      { test: { name: 'runner', include: ['test/runner/**/*.test.js'], ...timeouts } },
    ],
  },
}));
