import type { GameSettings } from '@istaka/rules';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('invitations')
export class InvitationEntity {
  /** The secret in its link. */
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer')
  seats!: number;

  /** Those who have accepted, the host first. */
  @Column('uuid', { array: true })
  players!: string[];

  @Column('boolean')
  rated!: boolean;

  @Column('jsonb')
  rules!: GameSettings;

  @Column('timestamptz')
  expiresAt!: Date;
}
