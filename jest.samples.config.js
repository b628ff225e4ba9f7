import config from './jest.config.js';

// Checks against outside data in ../shared/samples, which is no part of this repository.
export default { ...config, testMatch: ['**/src/**/*.samples.ts'] };
