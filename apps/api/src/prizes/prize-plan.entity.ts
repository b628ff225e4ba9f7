import type { PrizePlan } from '@istaka/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** It moves no standing and no rating, and is mostly free text, so it stays out of the log. */
@Entity('prize_plans')
export class PrizePlanEntity {
  @PrimaryColumn('uuid')
  tournamentId!: string;

  @Column('jsonb')
  plan!: PrizePlan;
}
