import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { defaultExclude, defineConfig } from 'vitest/config';

const tests = path.join(import.meta.dirname, 'tests');

/** `vi.mock` works only on modules that the process has not loaded yet, and would outlast its file. */
const filesWithMocks = readdirSync(tests, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file) && !file.includes('node_modules'))
  .filter((file) => readFileSync(path.join(tests, file), 'utf8').includes('vi.mock('))
  .map((file) => `tests/${file.replaceAll(path.sep, '/')}`);

const exclude = [...defaultExclude, ...filesWithMocks];
const isWeb = (file: string) => file.startsWith('tests/web/');

export default defineConfig({
  // Without the alias, Vitest loads graphql's ES and CommonJS builds side by side.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    testTimeout: 60_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
    // Loading the api or Blueprint costs more than most files' tests, so a worker loads them once.
    isolate: false,
    projects: [
      {
        extends: true,
        test: { name: 'e2e', include: ['tests/e2e/**/*.test.ts'], exclude, testTimeout: 240_000 },
      },
      {
        extends: true,
        test: { name: 'server', include: ['tests/{api,gateway,live,cli}/**/*.test.ts'], exclude },
      },
      {
        extends: true,
        test: {
          name: 'server, isolated',
          include: filesWithMocks.filter((file) => !isWeb(file)),
          isolate: true,
        },
      },
      {
        extends: true,
        test: {
          name: 'web',
          include: ['tests/web/**/*.test.{ts,tsx}'],
          exclude,
          environment: 'jsdom',
          setupFiles: ['tests/web/setup.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'web, isolated',
          include: filesWithMocks.filter(isWeb),
          environment: 'jsdom',
          isolate: true,
        },
      },
    ],
  },
});
