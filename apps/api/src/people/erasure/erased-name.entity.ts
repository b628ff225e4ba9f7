import { Entity, PrimaryColumn } from 'typeorm';

/** Lets a file that is uploaded again be known for the erased person's, without keeping the name. */
@Entity('erased_names')
export class ErasedNameEntity {
  @PrimaryColumn('text')
  hash!: string;

  @PrimaryColumn('uuid')
  playerId!: string;
}
