import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('installation')
export class InstallationEntity {
  @PrimaryColumn('text')
  name!: string;

  @Column('jsonb')
  value!: object | string | boolean;
}
