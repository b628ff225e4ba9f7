import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('signing_keys')
export class SigningKeyEntity {
  @PrimaryColumn('text')
  id!: string;

  /** The highest is the one in use. Being unique, it lets only one of two racing new keys in. */
  @Column('integer')
  generation!: number;

  @Column('text', { name: 'public_key' })
  publicKey!: string;

  /** PKCS #8, in PEM. */
  @Column('text', { name: 'private_key' })
  privateKey!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
