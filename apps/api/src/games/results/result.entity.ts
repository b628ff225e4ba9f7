import type { EarlierResult } from '@istaka/rules';
import { Column, Entity } from 'typeorm';
import { Result } from './result.js';

/** With what it takes to know the game again. */
@Entity('results')
export class ResultEntity extends Result {
  /** Whether it is rated when it is neither void nor a copy. */
  @Column('boolean')
  enteredAsRated!: boolean;

  @Column('jsonb', { nullable: true })
  earlier!: readonly EarlierResult[] | null;

  @Column('uuid', { array: true, nullable: true })
  apartFrom!: readonly string[] | null;
}
