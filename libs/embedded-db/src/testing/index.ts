export { eventually } from './eventually.js';
export { OwnCluster } from './own-cluster.js';
export { describeWithPgBouncer, startPgBouncer } from './pgbouncer.js';
export { hasRedis, startRedis } from './redis.js';
export { describeOnEngine, describeOnPostgres, describeWhenFound } from './requirements.js';
export { scratchFolder } from './scratch-folder.js';
export { createTestDatabase, query, type TestDatabase } from './test-database.js';
