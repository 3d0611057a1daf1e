import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { noBareText } from './scripts/languages/no-bare-text.js';

export default defineConfig(
  globalIgnores(['dist', 'data', 'test-results', '**/*.generated.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-nested-ternary': 'error',
    },
  },
  {
    files: ['{api,gateway,cli,languages,web}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'web/tsconfig.json'] } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: { attributes: false } }],
    },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['web/{apollo,app,features,live,ui}/**/*.{ts,tsx}'],
    plugins: { languages: { rules: { 'no-bare-text': noBareText } } },
    rules: { 'languages/no-bare-text': 'error' },
  },
  {
    files: ['tests/{api,gateway,live,e2e}/**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.object.name="Date"][callee.property.name="now"], NewExpression[callee.name="Date"][arguments.length=0]',
          message: "A test must not depend on today's date: read school.now().",
        },
      ],
    },
  },
  {
    // Scripts that run before anything is installed are plain JavaScript, on Node's globals.
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: {
      globals: { console: 'readonly', process: 'readonly', URL: 'readonly', module: 'writable' },
    },
  },
);
