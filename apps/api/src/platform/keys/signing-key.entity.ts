import { Column, Entity, PrimaryColumn } from 'typeorm';
import { defaultsToNow } from '../database/columns.js';

@Entity('signing_keys')
export class SigningKeyEntity {
  @PrimaryColumn('text')
  id!: string;

  /** The highest is the one in use. Being unique, it lets only one of two racing new keys in. */
  @Column('integer')
  generation!: number;

  @Column('text')
  publicKey!: string;

  /** PKCS #8, in PEM. */
  @Column('text')
  privateKey!: string;

  @Column('timestamptz', defaultsToNow())
  createdAt!: Date;
}
