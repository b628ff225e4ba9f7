import type { AnalysisState } from '@istaka/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Question } from './questions.js';

/** A question in the queue, and then its answer. Any row can be deleted, and asked for again. */
@Entity('analyses')
export class AnalysisEntity {
  @PrimaryColumn('text')
  key!: string;

  @Column('text')
  kind!: Question['kind'];

  /** The game, or for a batch the player. */
  @Column('uuid')
  subject!: string;

  @Column('text')
  state!: Exclude<AnalysisState, 'none'>;

  /** This and the question are kept only while it waits. */
  @Column('uuid', { nullable: true })
  askedBy!: string | null;

  @Column('boolean')
  forReferee!: boolean;

  @Column('timestamptz')
  inLineSince!: Date;

  @Column('jsonb', { nullable: true })
  question!: Question | null;

  /** JSON, gzipped. */
  @Column('bytea', { nullable: true })
  answer!: Buffer | null;
}
