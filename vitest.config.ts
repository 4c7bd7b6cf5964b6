import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { leftOutOn } from './test/left-out.js';

// Each of these folders of test/ needs more than Node: releases from npm, compilers, or system tools.
const suites = ['real', 'ports', 'system', 'install', 'recipes'];
const minutes = 60_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...suites.map((suite) => `test/${suite}/**`), ...leftOutOn(process.platform)],
          // By default one core stays free, which on two cores halves the speed.
          maxWorkers: availableParallelism(),
          testTimeout: 2 * minutes,
          hookTimeout: 2 * minutes,
        },
      },
      ...suites.map((suite) => ({
        test: {
          name: suite,
          include: [`test/${suite}/**/*.test.ts`],
          fileParallelism: false,
          globalSetup: 'test/support/shared-folder.ts',
          testTimeout: 10 * minutes,
          hookTimeout: 10 * minutes,
        },
      })),
    ],
  },
});
