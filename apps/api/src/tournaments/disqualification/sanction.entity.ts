import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A disqualification or its undoing, where it can be found by its player. */
@Entity('sanctions')
export class SanctionEntity {
  @PrimaryColumn('uuid')
  tournamentId!: string;

  @PrimaryColumn('integer')
  position!: number;

  /** Null once the entry is removed. */
  @Column('uuid', { nullable: true })
  playerId!: string | null;

  @Column('boolean')
  disqualifies!: boolean;

  @Column('text', { nullable: true })
  reasonHash!: string | null;

  @Column('timestamptz')
  time!: Date;
}
