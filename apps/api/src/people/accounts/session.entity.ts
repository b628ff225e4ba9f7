import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('sessions')
export class SessionEntity {
  @PrimaryColumn('text')
  tokenHash!: string;

  @Column('uuid')
  playerId!: string;

  @Column('timestamptz')
  expiresAt!: Date;
}
