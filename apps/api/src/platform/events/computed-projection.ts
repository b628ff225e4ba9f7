import type { Projection } from '@istaka/event-store';
import type { Command } from '@nestjs/cqrs';

/** Read models that are worked out from other read models, and not from one stream's events. */
export interface ComputedProjection {
  readonly name: string;
  /** Raised whenever the same sources would give other rows. */
  readonly version: number;
  /** As a `Projection` has it. */
  readonly servesVersionsFrom?: number;
  /** It is rebuilt whenever one of these is. */
  readonly sources: readonly Projection[];
  rebuild(): Command<unknown>;
}
