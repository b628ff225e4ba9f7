// These grow with the range of ratings and with time, and not with players or results.
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Board } from './boards.js';
import type { Period } from './periods.js';

/** How many players have a rating in one narrow band. A search adds these up for its ranks. */
@Entity('rating_bands')
export class RatingBandEntity {
  @PrimaryColumn('text')
  board!: Board;

  @PrimaryColumn('float8')
  lowest!: number;

  @Column('integer')
  players!: number;
}

/** Everyone whose rating was above `bar` at any time of a month or a year, and perhaps some more. */
@Entity('leaders')
export class LeadersEntity {
  @PrimaryColumn('date')
  lastDay!: string;

  @PrimaryColumn('text')
  board!: Board;

  @PrimaryColumn('text')
  period!: Period;

  @Column('float8')
  bar!: number;

  @Column('uuid', { array: true })
  players!: string[];
}
