import type { RatingPolicy } from '@istaka/rating';

export abstract class RatingSettings {
  /** Only an installation's first policy. After that the stored ones hold. */
  abstract readonly ratingPolicy: RatingPolicy;
}
