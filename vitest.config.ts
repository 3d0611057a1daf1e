import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { defaultExclude, defineConfig, type TestUserConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { ROOMY_HEAP } from './scripts/lib/run.js';
import { catalogs } from './web/build/catalogs.ts';

const tests = path.join(import.meta.dirname, 'tests');

/** `vi.mock` works only on modules that the process has not loaded yet, and would outlast its file. */
const filesWithMocks = readdirSync(tests, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file) && !file.includes('node_modules'))
  .filter((file) => readFileSync(path.join(tests, file), 'utf8').includes('vi.mock('))
  .map((file) => `tests/${file.replaceAll(path.sep, '/')}`);

const alias = [
  // Vitest would otherwise load graphql's ES and CommonJS builds side by side.
  { find: /^graphql$/, replacement: 'graphql/index.js' },
  { find: '@node-rs/argon2', replacement: path.join(tests, 'support/quick-argon2.ts') },
];

const isWeb = (file: string) => file.startsWith('tests/web/');

/** Vitest starts the largest files first. The slowest are among the smallest, and would end the run alone. */
class MatrixFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (moduleId.includes('/matrix-') ? 0 : 1);
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

/** Projects do not extend the root's settings, because they would then ignore `--maxWorkers`. */
function project(name: string, include: string[], options: TestUserConfig = {}) {
  return {
    plugins: [catalogs()],
    resolve: { alias },
    test: {
      name,
      include,
      exclude: options.isolate ? defaultExclude : [...defaultExclude, ...filesWithMocks],
      // Loading the api or Blueprint costs more than most files' tests, so a worker loads them once.
      isolate: false,
      execArgv: [ROOMY_HEAP],
      testTimeout: 60_000,
      hookTimeout: 180_000,
      expect: { poll: { timeout: 20_000 } },
      ...options,
    },
  };
}

const serverFilesWithMocks = filesWithMocks.filter((file) => !isWeb(file));

export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: MatrixFirst },
    projects: [
      project('e2e', ['tests/e2e/**/*.test.ts'], { testTimeout: 240_000 }),
      project('server', ['tests/{api,gateway,live,cli}/**/*.test.ts']),
      project('server, isolated', serverFilesWithMocks, { isolate: true }),
      project('web', ['tests/web/**/*.test.{ts,tsx}'], {
        environment: 'jsdom',
        setupFiles: ['tests/web/setup.ts'],
      }),
      project('web, isolated', filesWithMocks.filter(isWeb), { environment: 'jsdom', isolate: true }),
    ],
  },
});
