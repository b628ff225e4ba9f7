import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Free text or a photo. An event holds only its salted hash, so that the row can be erased. */
@Entity('notes')
export class NoteEntity {
  static readonly rowsPerBackupLine = 4;

  @PrimaryColumn('text')
  hash!: string;

  @Column('text')
  salt!: string;

  @Column('uuid')
  streamId!: string;

  @Column('uuid')
  authorId!: string;

  @Column('text', { nullable: true })
  text!: string | null;

  @Column('bytea', { nullable: true, select: false })
  photo!: Buffer | null;

  @Column('text', { nullable: true })
  mediaType!: string | null;
}
