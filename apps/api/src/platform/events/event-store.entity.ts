// The tables that @istaka/event-store writes.
import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { defaultsToNow } from '../database/columns.js';

@Entity('streams')
export class StreamEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  kind!: string;

  @Column('integer')
  version!: number;

  @Column('text', { nullable: true })
  secret!: string | null;
}

/** A whole append, packed. Rows that 0.1.0 wrote hold one event as text. */
@Entity('events')
export class EventEntity {
  @PrimaryColumn('uuid')
  streamId!: string;

  @PrimaryColumn('integer')
  version!: number;

  @Column('integer', { nullable: true })
  lastVersion!: number | null;

  @Column('bytea', { nullable: true })
  packed!: Buffer | null;

  /** Only the last event of each append is signed. */
  @Column('text', { nullable: true })
  keyId!: string | null;

  /** The very text that was hashed. */
  @Column('text', { nullable: true })
  body!: string | null;

  @Column('text', { nullable: true })
  hash!: string | null;

  @Column('text', { nullable: true })
  sealed!: string | null;

  @Column('text', { nullable: true })
  signature!: string | null;
}

@Entity('outbox')
export class OutboxEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('text')
  job!: string;

  @Column('jsonb')
  payload!: object;

  @Column('timestamptz', { nullable: true })
  runAt!: Date | null;

  @Column('timestamptz', defaultsToNow())
  createdAt!: Date;
}

@Entity('idempotency_keys')
export class IdempotencyKeyEntity {
  @PrimaryColumn('text')
  id!: string;

  @Column('text')
  requestHash!: string;

  @Column('text')
  answer!: string;

  @Column('timestamptz', defaultsToNow())
  createdAt!: Date;
}
