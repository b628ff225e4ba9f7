import type { Role } from '@istaka/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('accounts')
export class AccountEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  playerId!: string;

  @Column('text')
  username!: string;

  /** Without case or accents, so that `IŞIK` cannot pose as `isik`. */
  @Column('text', { name: 'username_key' })
  usernameKey!: string;

  @Column('text', { name: 'password_hash' })
  passwordHash!: string;

  @Column('text', { array: true })
  roles!: Role[];

  @Column('boolean', { default: false })
  suspended!: boolean;
}
