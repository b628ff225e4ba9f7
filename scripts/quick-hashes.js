// For `node --import`: the built service then makes the cheapest password hashes there are.
import { HASH_COSTS } from '../apps/api/dist/people/accounts/hash-costs.js';

Object.assign(HASH_COSTS, { memorySize: 8, iterations: 1 });
