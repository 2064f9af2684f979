import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

function project(name, include, timeout) {
  return { extends: true, test: { name, include, testTimeout: timeout, hookTimeout: timeout } };
}

export default defineConfig({
  test: {
    // The tests run the built packages, as a user would.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    setupFiles: ['test/support/setup.ts'],
    projects: [
      project('unit', ['packages/*/test/*.test.ts', 'test/*.test.ts'], MINUTE),
      project('terraform', ['test/terraform/*.test.ts'], 10 * MINUTE),
      project('peers', ['test/peers/*.test.ts'], 10 * MINUTE),
    ],
  },
});
