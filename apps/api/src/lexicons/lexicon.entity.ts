import type { LexiconVersion } from '@istaka/contracts';
import {
  Column,
  Entity,
  JoinColumn,
  ManyToOne,
  PrimaryColumn,
  PrimaryGeneratedColumn,
} from 'typeorm';
import { defaultsToNow } from '../platform/index.js';

/** A list as it was shipped or uploaded, and its newest version after rulings. */
@Entity('word_lists')
export class WordListEntity {
  @PrimaryColumn('text')
  id!: string;

  /** Null for the default list. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('text')
  baseHash!: string;

  @Column('text')
  latestHash!: string;
}

@Entity('lexicon_versions')
export class LexiconVersionEntity {
  static readonly rowsPerBackupLine = 1;

  @PrimaryColumn('text')
  hash!: string;

  @Column('text')
  listId!: string;

  @ManyToOne(() => WordListEntity)
  @JoinColumn({ name: 'list_id' })
  list!: WordListEntity;

  /** The very text that was hashed. */
  @Column('text', { select: false })
  words!: string;

  @Column('integer')
  wordCount!: number;

  @Column('jsonb', { nullable: true })
  amendment!: LexiconVersion['amendment'];

  @Column('timestamptz', defaultsToNow())
  createdAt!: Date;
}

/** A ruling that adds or removes a word, and has no lexicon version yet. */
@Entity('pending_amendments')
export class PendingAmendmentEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('uuid')
  disputeId!: string;

  @Column('text')
  lexicon!: string;
}

/** The list that was in use when a dispute's last ruling took effect. */
@Entity('amended_lists')
export class AmendedListEntity {
  @PrimaryColumn('uuid')
  disputeId!: string;

  @Column('integer')
  rulingVersion!: number;

  @Column('text')
  listId!: string;
}
