import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.samples.ts', '**/testing/**', 'apps/e2e/**'];
const impure = 'A pure lib is handed its clock and its randomness.';

const uncheckedSql = 'Use an entity, rowsOf, or a Statement in a .sql.ts file, which a test runs.';

const unkeyedChange = 'Read with `api`, and change with `useAction`, which sends a change once.';

const boundaries = {
  // The command loads the service only for the subcommands that need a database.
  checkDynamicDependenciesExceptions: ['@istaka/api'],
  // The site's generated types of the API.
  allow: ['#openapi'],
  depConstraints: [
    {
      sourceTag: 'pure',
      onlyDependOnLibsWithTags: ['pure'],
      bannedExternalImports: ['@nestjs/*', 'typeorm', 'pg', 'bullmq', 'next', 'react'],
    },
    { sourceTag: 'node', onlyDependOnLibsWithTags: ['pure', 'node'] },
    { sourceTag: 'service', onlyDependOnLibsWithTags: ['pure', 'node'] },
    { sourceTag: 'command', onlyDependOnLibsWithTags: ['pure', 'node', 'service'] },
    { sourceTag: 'site', onlyDependOnLibsWithTags: ['pure'] },
    { sourceTag: 'check', onlyDependOnLibsWithTags: ['pure', 'node'] },
  ],
};

export default defineConfig(
  { ignores: ['**/dist', '**/.next', '.nx', '.istaka*', '**/next-env.d.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: globals.node },
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@nx/enforce-module-boundaries': ['error', boundaries],
    },
  },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['libs/**/*.ts'],
    ignores: [
      ...tests,
      'libs/event-store/**',
      'libs/embedded-db/**',
      'libs/supervisor/**',
      'libs/default-lexicon/**',
    ],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: impure },
        { object: 'Date', property: 'now', message: impure },
      ],
    },
  },
  {
    files: ['apps/api/src/**/*.ts'],
    // These few work on the schema itself, and not on rows that an entity could describe.
    ignores: [
      ...tests,
      '**/*.sql.ts',
      '**/migrations/**',
      'apps/api/src/platform/{database,events,jobs}/**',
      'apps/api/src/operations/backups/**',
    ],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[callee.property.name=/^(query|getRaw.*)$/]',
          message: uncheckedSql,
        },
        { selector: 'NewExpression[callee.name="Statement"]', message: uncheckedSql },
      ],
    },
  },
  {
    files: ['apps/web/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['apps/web/src/**/*.{ts,tsx}'],
    ignores: [...tests, 'apps/web/src/api/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'XMLHttpRequest'].map((name) => ({ name, message: unkeyedChange })),
      ],
      'no-restricted-properties': [
        'error',
        ...['fetch', 'sendBeacon'].map((property) => ({ property, message: unkeyedChange })),
      ],
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['@tanstack/react-query'], importNames: ['useMutation'] },
            { group: ['**/api/client.js'], importNames: ['browserSend', 'transportTo'] },
            { group: ['**/api/sent-once.js'] },
          ].map((pattern) => ({ ...pattern, message: unkeyedChange })),
        },
      ],
    },
  },
  // These build, start, adjust or describe the service, and nothing imports them.
  {
    files: ['scripts/{dev,seeded-deals}/**', 'scripts/{api-types,build,quick-hashes}.js'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  {
    files: tests,
    rules: {
      // A pure lib's tests may play on the real word list, which is read from files.
      '@nx/enforce-module-boundaries': [
        'error',
        { ...boundaries, allow: ['@istaka/default-lexicon'] },
      ],
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
