import { Column, PrimaryColumn } from 'typeorm';
import { asNumber } from '../../platform/index.js';

/** Where a result stands in the order of rating. */
export type ResultOrder = Pick<Result, 'playedOn' | 'recordingNumber'>;

/** A settled game's outcome. Ratings and standings read nothing else, so a ruling reaches both. */
export abstract class Result {
  @PrimaryColumn('uuid')
  gameId!: string;

  @Column('date')
  playedOn!: string;

  @Column('bigint', asNumber())
  recordingNumber!: number;

  /** False for a void game, and for a copy. */
  @Column('boolean')
  rated!: boolean;

  @Column('boolean')
  void!: boolean;

  /** The game that counts in its place. */
  @Column('uuid', { nullable: true })
  copyOf!: string | null;

  /** The id of the tournament, import or file that the game came from. */
  @Column('text', { nullable: true })
  originId!: string | null;

  /** The server dealt it. */
  @Column('boolean')
  online!: boolean;

  @Column('uuid', { array: true })
  players!: readonly string[];

  @Column('integer', { array: true })
  scores!: readonly number[];

  @Column('integer', { array: true })
  places!: readonly number[];

  @Column('integer')
  highScore!: number;
}
