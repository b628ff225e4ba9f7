import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The club that someone played for at one event. It stays out of the log, so that it can be erased. */
@Entity('entrant_clubs')
export class EntrantClubEntity {
  @PrimaryColumn('uuid')
  tournamentId!: string;

  /** As the entry names them, whatever merges came later. */
  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('text', { nullable: true })
  club!: string | null;
}
