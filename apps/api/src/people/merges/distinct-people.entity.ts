import { Entity, PrimaryColumn } from 'typeorm';

/** Two players whom an official has found to be two people. `one` is the lower id. */
@Entity('distinct_people')
export class DistinctPeopleEntity {
  @PrimaryColumn('uuid')
  one!: string;

  @PrimaryColumn('uuid')
  other!: string;
}
