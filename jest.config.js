const swc = {
  swcrc: false,
  module: { type: 'commonjs' },
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

// A test of the site reaches components through a feature's index.ts.
const swcForJsx = {
  ...swc,
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic' } },
  },
};

export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs'],
  testMatch: ['**/src/**/*.test.ts'],
  modulePathIgnorePatterns: ['/dist/.*package\\.json', '/\\.next/'],
  transform: { '\\.(ts|m?js)$': ['@swc/jest', swc], '\\.tsx$': ['@swc/jest', swcForJsx] },
  globalSetup: '<rootDir>/libs/embedded-db/src/testing/global-setup.js',
  globalTeardown: '<rootDir>/libs/embedded-db/src/testing/global-teardown.js',
  setupFilesAfterEnv: ['<rootDir>/scripts/seeded-deals/jest-setup.js'],
  moduleNameMapper: {
    '/game-randomness\\.js$': '<rootDir>/scripts/seeded-deals/game-randomness.js',
    '^@istaka/([^/]+)/testing$': '<rootDir>/libs/$1/src/testing/index.ts',
    '^@istaka/([^/]+)$': ['<rootDir>/libs/$1/src/index.ts', '<rootDir>/apps/$1/src/index.ts'],
    '\\.module\\.css$': '<rootDir>/apps/web/src/testing/no-styles.ts',
  },
  testSequencer: '<rootDir>/scripts/jest/test-order.js',
  resolver: '<rootDir>/scripts/jest/resolver.js',
  runtime: '<rootDir>/scripts/jest/runtime.js',
  testEnvironment: '<rootDir>/scripts/jest/environment.js',
  testTimeout: 60_000,
  // Many tests wait on servers, so a third keeps two cores busy.
  maxWorkers: 3,
  // A worker keeps much of each test file, and collecting a large heap slows the later ones.
  workerIdleMemoryLimit: '1GB',
  // A worker's heap of over a gigabyte takes longer to free than the default half second.
  workerGracefulExitTimeout: 10_000,
};
