import type { LoggedChange, OfficialAction } from '@istaka/contracts';
import { Column, Entity, JoinColumn, ManyToOne, PrimaryGeneratedColumn } from 'typeorm';
import { defaultsToNow } from '../../platform/index.js';
import { PlayerEntity } from '../players/player.entity.js';

@Entity('officials_log')
export class OfficialsLogEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('timestamptz', defaultsToNow())
  time!: Date;

  @Column('uuid')
  officialId!: string;

  @ManyToOne(() => PlayerEntity)
  @JoinColumn({ name: 'official_id' })
  official!: PlayerEntity;

  @Column('text')
  action!: OfficialAction;

  @Column('text')
  subject!: string;

  @Column('jsonb', { nullable: true })
  changes!: readonly LoggedChange[] | null;
}
