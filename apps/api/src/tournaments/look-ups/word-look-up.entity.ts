import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { defaultsToNow } from '../../platform/index.js';

@Entity('word_look_ups')
export class WordLookUpEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('uuid')
  tournamentId!: string;

  @Column('timestamptz', defaultsToNow())
  time!: Date;

  @Column('uuid')
  askerId!: string;

  @Column('integer')
  division!: number;

  @Column('integer')
  round!: number;

  @Column('integer', { nullable: true })
  tableNumber!: number | null;

  @Column('text', { array: true })
  words!: string[];

  @Column('boolean')
  valid!: boolean;

  @Column('text')
  lexicon!: string;
}
