import type { RatingPolicy } from '@istaka/rating';

export abstract class RatingSettings {
  abstract readonly ratingPolicy: RatingPolicy;
}
