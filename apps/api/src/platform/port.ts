export interface Adapter {
  readonly port: Port<unknown>;
  readonly implementation: unknown;
}

/** What a module needs from higher ones, which it may not import. They list an adapter for it. */
export class Port<Implementation> {
  constructor(readonly name: string) {}

  adapter(implementation: Implementation): Adapter {
    return { port: this, implementation };
  }
}
