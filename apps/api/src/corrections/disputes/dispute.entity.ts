import type { DisputeKind, DisputeState, GameOrigin } from '@istaka/rules';
import { Column, Entity, PrimaryColumn, ViewEntity } from 'typeorm';

abstract class DisputeRow {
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

/** The disputes in games' records. */
@Entity('disputes')
export class DisputeEntity extends DisputeRow {}

/** Those, and the accusations, each with who really made it and the answers that it had. */
@ViewEntity({ name: 'shared_disputes', synchronize: false })
export class KnownDispute extends DisputeRow {
  @Column('boolean')
  isInRecord!: boolean;
}
