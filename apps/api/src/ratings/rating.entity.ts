import type { Pool } from '@istaka/rating';
import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { asNumber, defaultsToNow } from '../platform/index.js';

/** A person, as of their last rated game. */
abstract class StoredCareer {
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

  /** Over the last ten games. Kept here, so that today's leaderboard reads no history. */
  @Column('float8')
  recentChange!: number;

  /** A copy of the player's, which `rated-names.ts` keeps true. */
  @Column('text')
  searchKey!: string;
}

/** Over all rated games. */
@Entity('ratings')
export class RatingEntity extends StoredCareer {}

/** Over the games of one pool. */
@Entity('pool_ratings')
export class PoolRatingEntity extends StoredCareer {
  @PrimaryColumn('text')
  pool!: Pool;
}

/** What one game did to one person's overall rating, and to that of the game's pool. */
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

  @Column('text')
  pool!: Pool;

  /** Each of these four is null where it equals the overall figure, as it does for most players. */
  @Column('float8', { nullable: true })
  poolBefore!: number | null;

  @Column('float8', { nullable: true })
  poolAfter!: number | null;

  @Column('float8', { nullable: true })
  poolWins!: number | null;

  @Column('integer', { nullable: true })
  poolGames!: number | null;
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

  /** With one of these two, only from the first game of that person, tournament or import. */
  @Column('uuid', { nullable: true })
  playerId!: string | null;

  @Column('text', { nullable: true })
  originId!: string | null;
}
