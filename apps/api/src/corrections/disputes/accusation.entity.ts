import type { DisputeState } from '@istaka/rules';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A dispute about conduct. A game's record is public, so it enters that only with its ruling. */
@Entity('accusations')
export class AccusationEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  gameId!: string;

  @Column('timestamptz')
  openedAt!: Date;

  @Column('jsonb')
  filed!: DisputeState;
}

/** An answer or a photo from before the ruling. */
@Entity('accusation_notes')
export class AccusationNoteEntity {
  @PrimaryColumn('text')
  contentHash!: string;

  @Column('uuid')
  accusationId!: string;

  @Column('jsonb')
  note!: DisputeState['notes'][number];
}
