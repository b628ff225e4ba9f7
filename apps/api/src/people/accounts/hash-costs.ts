/** A hash records its own costs, so these may change, and tests lower them. The memory is in KiB. */
export const HASH_COSTS = { memorySize: 19_456, iterations: 2, parallelism: 1, hashLength: 32 };
