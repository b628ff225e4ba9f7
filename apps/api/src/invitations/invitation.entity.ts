import type { BotLevel, GameSettings } from '@istaka/rules';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('invitations')
export class InvitationEntity {
  /** The secret in its link. */
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer')
  seats!: number;

  /** Those who have accepted, the host first. For a rematch, the seats of the game before. */
  @Column('uuid', { array: true })
  players!: string[];

  @Column('boolean')
  rated!: boolean;

  @Column('jsonb')
  rules!: GameSettings;

  /** Null for the current one. */
  @Column('text', { nullable: true })
  lexicon!: string | null;

  @Column('text', { nullable: true })
  botLevel!: BotLevel | null;

  @Column('timestamptz')
  expiresAt!: Date;
}
