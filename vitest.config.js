import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig(({ mode }) => ({
  test: {
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.js'],
          exclude: ['test/runner/**'],
          env: { PLUGIN_GATE_TEST_SOURCE: mode === 'source' ? '1' : '' },
          ...timeouts,
        },
      },
      // These need programs beyond Node.js (act and the like), which .ci/run installs.
      { test: { name: 'runner', include: ['test/runner/**/*.test.js'], ...timeouts } },
    ],
  },
}));
