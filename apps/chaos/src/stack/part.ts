/** A process that can be killed and started again at the same address. */
export interface Part {
  /** Resolves once it serves. */
  start(): Promise<void>;
  /** `kill -9`. Resolves once it is dead. */
  kill(): Promise<void>;
  stop(): Promise<void>;
}
