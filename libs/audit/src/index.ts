export * from './audit.js';
export type { AuditOptions } from './options.js';
export { CannotAudit, type Problem, type ProblemCode } from './problems.js';
export type { Progress } from './progress.js';
export type { AuditReport } from './report.js';
export type { Site } from './site.js';
