import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { defaultsToNow } from '../../platform/index.js';

/** An account's request to be linked to a player who has none. It is deleted once decided. */
@Entity('claims')
export class ClaimEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  accountId!: string;

  @Column('uuid')
  playerId!: string;

  @Column('text', { nullable: true })
  note!: string | null;

  @Column('timestamptz', defaultsToNow())
  time!: Date;
}

@Entity('claim_decisions')
export class ClaimDecisionEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  /** Unique, so that of two decisions at once only one is stored. Null in rows from 0.1.0. */
  @Column('uuid', { nullable: true })
  claimId!: string | null;

  @Column('uuid')
  accountId!: string;

  @Column('uuid')
  playerId!: string;

  @Column('boolean')
  approved!: boolean;

  @Column('timestamptz', defaultsToNow())
  time!: Date;
}
