import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Keeps a name the same player in every import, whoever signs up under it later. */
@Entity('imported_names')
export class ImportedNameEntity {
  @PrimaryColumn('text')
  name!: string;

  @Column('text')
  nameKey!: string;

  @Column('uuid')
  playerId!: string;

  /** An official said so, and is not asked again. */
  @Column('boolean', { default: false })
  chosen!: boolean;
}
