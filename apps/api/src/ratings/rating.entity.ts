import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { asNumber, defaultsToNow } from '../platform/index.js';

/** Each person who has a rated game, as of their last. */
@Entity('ratings')
export class RatingEntity {
  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('float8')
  rating!: number;

  @Column('integer')
  games!: number;

  @Column('float8')
  wins!: number;

  @Column('date')
  lastPlayedOn!: string;
}

/** What one game did to one person's rating. */
@Entity('rating_changes')
export class RatingChangeEntity {
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('date')
  playedOn!: string;

  @PrimaryColumn('bigint', asNumber())
  recordingNumber!: number;

  @Column('uuid')
  gameId!: string;

  @Column('float8')
  before!: number;

  @Column('float8')
  after!: number;

  @Column('float8')
  k!: number;

  @Column('float8')
  expected!: number;

  @Column('float8')
  actual!: number;

  /** So far, with this game in it. */
  @Column('integer')
  games!: number;

  @Column('float8')
  wins!: number;
}

/** A rating that moved without a further game. Its owner is told. */
@Entity('rating_corrections')
export class RatingCorrectionEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('uuid')
  playerId!: string;

  @Column('timestamptz', defaultsToNow())
  time!: Date;

  @Column('float8')
  before!: number;

  @Column('float8')
  after!: number;
}

/** Each row says that ratings are out of date from that point on. */
@Entity('stale_ratings')
export class StaleRatingEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('date')
  playedOn!: string;

  @Column('bigint', asNumber())
  recordingNumber!: number;
}
