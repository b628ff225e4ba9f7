import { Column, Entity, PrimaryColumn } from 'typeorm';
import { defaultsToNow } from '../../platform/index.js';

@Entity('former_names')
export class FormerNameEntity {
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('text')
  name!: string;

  @Column('text')
  nameKey!: string;

  @Column('timestamptz', defaultsToNow())
  until!: Date;
}
