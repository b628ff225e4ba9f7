import type { DisputeKind, DisputeState, GameOrigin } from '@istaka/rules';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('disputes')
export class DisputeEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  gameId!: string;

  @Column('uuid', { array: true })
  players!: readonly string[];

  @Column('jsonb', { nullable: true })
  origin!: GameOrigin | null;

  @Column('text', { nullable: true })
  lexicon!: string | null;

  /** The game is over, so the dispute can no longer give away a tile. */
  @Column('boolean')
  revealed!: boolean;

  @Column('text')
  kind!: DisputeKind;

  @Column('boolean')
  awaitsRuling!: boolean;

  @Column('timestamptz')
  openedAt!: Date;

  @Column('text', { nullable: true })
  wordKey!: string | null;

  @Column('boolean')
  amendsLexicon!: boolean;

  @Column('jsonb')
  dispute!: DisputeState;
}
