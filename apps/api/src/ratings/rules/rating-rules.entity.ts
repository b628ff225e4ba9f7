import type { DatedPolicy, Pool } from '@istaka/rating';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, once the first policy is in the log. */
@Entity('rating_rules')
export class RatingRulesEntity {
  @PrimaryColumn('uuid')
  streamId!: string;

  @Column('jsonb')
  policies!: readonly DatedPolicy[];

  /** By the id of a tournament or an import. */
  @Column('jsonb')
  pools!: Readonly<Record<string, Pool>>;
}

/** Each that was ever given or taken back, so that an erasure finds all the reasons. */
@Entity('initial_ratings')
export class InitialRatingEntity {
  /** Of its event. */
  @PrimaryColumn('integer')
  version!: number;

  @PrimaryColumn('integer')
  position!: number;

  @Column('uuid')
  streamId!: string;

  @Column('uuid')
  playerId!: string;

  @Column('float8', { nullable: true })
  rating!: number | null;

  @Column('text')
  reasonHash!: string;

  @Column('timestamptz')
  time!: Date;
}
