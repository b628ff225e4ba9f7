import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The version of the code that built a projection's rows. */
@Entity('projection_versions')
export class ProjectionVersionEntity {
  @PrimaryColumn('text')
  name!: string;

  @Column('integer')
  version!: number;
}
