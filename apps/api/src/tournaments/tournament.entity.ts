import type { ListedTournament } from '@istaka/contracts';
import type { TournamentState } from '@istaka/tournament';
import { Column, Entity, JoinColumn, OneToOne, PrimaryColumn } from 'typeorm';
import type { SharedStream } from '../platform/index.js';

/** Free text and how it is shown, which stay out of the log. */
@Entity('tournament_labels')
export class TournamentLabelsEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  @Column('text', { nullable: true })
  venue!: string | null;

  @Column('text', { array: true })
  divisions!: readonly string[];

  @Column('boolean', { default: false })
  unlisted!: boolean;
}

export type Listing = Omit<ListedTournament, 'id' | 'name' | 'venue' | 'unlisted'>;

@Entity('tournaments')
export class TournamentEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @OneToOne(() => TournamentLabelsEntity)
  @JoinColumn({ name: 'id' })
  labels!: TournamentLabelsEntity;

  @Column('text')
  status!: Listing['status'];

  @Column('date')
  startsOn!: string;

  /** The director, and then the assistants. */
  @Column('uuid', { array: true })
  desk!: readonly [string, ...string[]];

  @Column('uuid', { array: true })
  referees!: readonly string[];

  @Column('uuid', { array: true })
  players!: readonly string[];

  /** The online games of the rounds that are not yet complete. */
  @Column('uuid', { array: true })
  awaitedGames!: readonly string[];

  @Column('jsonb')
  listing!: Listing;

  /** Its `version` is 0: a slip changes nothing else, and so need not write all this again. */
  @Column('jsonb')
  state!: TournamentState;

  /** Has the version. */
  stream!: SharedStream;
}
