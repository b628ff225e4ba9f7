import type { ImportStage, ResultsImport } from '@istaka/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { defaultsToNow, type Refusal } from '../platform/index.js';

export type ImportSummary = Pick<
  ResultsImport,
  'games' | 'skipped' | 'known' | 'firstDay' | 'lastDay' | 'players' | 'newPlayers'
>;

@Entity('result_imports')
export class ImportEntity {
  static readonly rowsPerBackupLine = 1;

  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  stage!: ImportStage;

  @Column('uuid')
  createdBy!: string;

  @Column('uuid', { nullable: true })
  withdrawnBy!: string | null;

  @Column('timestamptz', defaultsToNow())
  createdAt!: Date;

  /** Tells a retry of the upload from another upload under the same idempotency key. */
  @Column('text', { nullable: true })
  requestHash!: string | null;

  @Column('boolean')
  preview!: boolean;

  /** The day of the rows that have none. */
  @Column('text', { nullable: true })
  playedOn!: string | null;

  @Column('boolean', { default: false })
  masked!: boolean;

  /** Of every name that a preview holds, so that an erasure finds it. */
  @Column('text', { array: true, nullable: true, select: false })
  nameKeys!: string[] | null;

  /** The player who was chosen for a name. Kept only while it is imported. */
  @Column('jsonb', { nullable: true })
  choices!: [name: string, playerId: string][] | null;

  /** Kept only until it has been imported or refused. */
  @Column('bytea', { nullable: true, select: false })
  file!: Buffer | null;

  @Column('jsonb', { nullable: true })
  summary!: ImportSummary | null;

  @Column('jsonb', { nullable: true })
  review!: ResultsImport['review'];

  @Column('jsonb', { nullable: true })
  refusal!: Omit<Refusal, 'preview'> | null;

  /** How many of its games the present stage has done. */
  @Column('integer', { default: 0 })
  progress!: number;

  /** How many games it added. Null until it is done. */
  @Column('integer', { nullable: true })
  added!: number | null;

  /** False once a withdrawal has voided all of those for good. */
  @Column('boolean', { default: true })
  mayKeep!: boolean;
}
