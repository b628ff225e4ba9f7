import type { ConfigureSeason } from '@istaka/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { defaultsToNow } from '../platform/index.js';

/** Its standings are not stored: they follow from its tournaments', with every later ruling. */
@Entity('seasons')
export class SeasonEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  director!: string;

  @Column('timestamptz', defaultsToNow())
  createdAt!: Date;

  @Column('jsonb')
  settings!: ConfigureSeason;
}
