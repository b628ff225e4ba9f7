import type { Role } from '@istaka/contracts';
import { Column, Entity, JoinColumn, OneToOne, PrimaryColumn } from 'typeorm';
import { PlayerEntity } from '../players/player.entity.js';

@Entity('accounts')
export class AccountEntity {
  @PrimaryColumn('uuid')
  playerId!: string;

  @OneToOne(() => PlayerEntity)
  @JoinColumn({ name: 'player_id' })
  player!: PlayerEntity;

  @Column('text')
  username!: string;

  /** Without case or accents, so that `IŞIK` cannot pose as `isik`. */
  @Column('text')
  usernameKey!: string;

  @Column('text')
  passwordHash!: string;

  @Column('text', { array: true })
  roles!: Role[];

  @Column('boolean', { default: false })
  suspended!: boolean;

  /** Notices up to this time have been read. */
  @Column('timestamptz', { default: 'epoch' })
  inboxReadAt!: Date;
}
