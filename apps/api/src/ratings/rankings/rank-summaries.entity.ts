// These grow with the range of ratings and with the years, and not with players or results.
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Board } from './boards.js';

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

/** Everyone whose rating was above `bar` at any time of a year, and perhaps some more. */
@Entity('year_leaders')
export class YearLeadersEntity {
  @PrimaryColumn('text')
  board!: Board;

  @PrimaryColumn('integer')
  year!: number;

  @Column('float8')
  bar!: number;

  @Column('uuid', { array: true })
  players!: string[];
}
