import type { Checkpoint, Cryptography, KeptReceipt } from '@istaka/record';
import type { OnProgress } from './progress.js';

export interface AuditOptions {
  readonly cryptography: Cryptography;
  /** From 0 up to 1. The site must not be able to foresee it. */
  readonly random: () => number;
  readonly sleep: (ms: number) => Promise<unknown>;
  /** The site is a folder, which has the log and records, and shows nothing to compare. */
  readonly isSaved?: boolean;
  readonly trustedKeys?: readonly string[] | undefined;
  /** The log must extend it. */
  readonly since?: Checkpoint | undefined;
  /** The log must hold its game. */
  readonly receipt?: KeptReceipt | undefined;
  /** Of the plain results, how many have their records read too, and as many of withdrawn ones. */
  readonly sample?: number | undefined;
  /** How long to wait, in all, for a site that says that it is still working. */
  readonly waitSeconds?: number | undefined;
  readonly onProgress?: OnProgress;
}
