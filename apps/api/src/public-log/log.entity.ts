import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { asNumber, defaultsToNow } from '../platform/index.js';

/** The log as it was last signed. Its table's lock admits one sequencer at a time. */
@Entity('log_head')
export class LogHeadEntity {
  @PrimaryColumn('text')
  origin!: string;

  /** The position of entry 0. Each restore puts a new first entry before all the others. */
  @Column('bigint', asNumber())
  firstPosition!: number;

  @Column('bigint', asNumber())
  size!: number;

  @Column('text')
  checkpoint!: string;

  @Column('timestamptz', defaultsToNow())
  signedAt!: Date;

  /** How many of the signing keys the log names. */
  @Column('integer')
  keys!: number;

  /** It came from a backup, so nothing more may be signed in its name. */
  @Column('boolean')
  closed!: boolean;
}

@Entity('log_entries')
export class LogEntryEntity {
  /** An entry holds up to 64 KiB. */
  static readonly rowsPerBackupLine = 250;

  @PrimaryColumn('bigint', asNumber())
  position!: number;

  /** The id of the stream that it is about. */
  @Column('uuid', { nullable: true })
  subject!: string | null;

  /** Null in a packed run. */
  @Column('text', { nullable: true })
  body!: string | null;

  @Column('bytea')
  hash!: Buffer;

  /** The bodies of the run that begins here. */
  @Column('bytea', { nullable: true })
  packed!: Buffer | null;
}

/** The hashes of the tiles from level 1 up. */
@Entity('log_subtrees')
export class LogSubtreeEntity {
  @PrimaryColumn('integer')
  level!: number;

  @PrimaryColumn('bigint', asNumber())
  index!: number;

  @Column('bytea')
  hash!: Buffer;
}

/** Stored with the change that it tells of, and waiting for its place in the log. */
@Entity('log_pending')
export class PendingEntryEntity {
  static readonly rowsPerBackupLine = LogEntryEntity.rowsPerBackupLine;

  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('uuid', { nullable: true })
  subject!: string | null;

  @Column('text')
  body!: string;

  @Column('timestamptz', defaultsToNow())
  createdAt!: Date;
}

/** What was stored before there was a log, and is not yet in it. */
@Entity('log_backlog')
export class BacklogEntity {
  @PrimaryColumn('bigint', asNumber())
  position!: number;

  /** A kind of stream, or `official`. */
  @Column('text')
  source!: string;

  @Column('text')
  id!: string;

  /** Of a stream, its version then. Later events are logged as they happen. */
  @Column('integer')
  version!: number;
}
