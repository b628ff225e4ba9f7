import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('sessions')
export class SessionEntity {
  @PrimaryColumn('text', { name: 'token_hash' })
  tokenHash!: string;

  @Column('uuid', { name: 'player_id' })
  playerId!: string;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
