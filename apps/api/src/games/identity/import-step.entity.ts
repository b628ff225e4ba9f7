import { Entity, PrimaryColumn } from 'typeorm';

/** One row for each commit of an import. */
@Entity('import_steps')
export class ImportStepEntity {
  @PrimaryColumn('integer')
  number!: number;
}
