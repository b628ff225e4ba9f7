/** A class, so that it can be injected by its type. */
export abstract class PlatformSettings {
  abstract readonly database: {
    readonly url: string;
    readonly engine: 'postgres' | 'pglite';
    /** Where its files are, if on this machine. */
    readonly folder?: string;
  };
  abstract readonly redisUrl: string | null;
  abstract readonly rateLimit: boolean;
  abstract readonly timeZone: string;
  /** How many reverse proxies in front are believed about the client. `true` is one. */
  abstract readonly trustProxy: boolean | number;
  abstract readonly logLevel: string;
  /** Where metrics and readiness are served, if anywhere. */
  abstract readonly metricsAddress: { readonly host: string; readonly port: number } | null;
}

/** A fault that the operator fixes by changing a setting. It is printed without a stack. */
export class SettingError extends Error {}
