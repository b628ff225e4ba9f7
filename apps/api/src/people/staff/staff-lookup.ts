import { Injectable } from '@nestjs/common';
import { Database, Features, type Caller } from '../../platform/index.js';
import { STAFF_LISTS } from '../ports.js';
import { isStaff, type Duty } from './duties.js';

/** `isStaff`, for callers that do not have the tournament at hand. */
@Injectable()
export class StaffLookup {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  async isStaffAt(caller: Caller | null, duty: Duty, tournamentId: string): Promise<boolean> {
    const where = await this.tournamentsOf(caller, duty, tournamentId);
    return where === 'all' || where.length > 0;
  }

  async isStaffAnywhere(caller: Caller | null, duty: Duty): Promise<boolean> {
    const where = await this.tournamentsOf(caller, duty);
    return where === 'all' || where.length > 0;
  }

  /** The ids of the tournaments at which the caller has this duty. */
  async tournamentsOf(caller: Caller | null, duty: Duty, only?: string): Promise<'all' | string[]> {
    if (isStaff(caller, duty)) return 'all';
    if (!caller) return [];
    const staffListsNaming = this.features.adapterOf(STAFF_LISTS);
    const lists = await staffListsNaming(this.database.manager, caller.playerId, only);
    return [...lists].flatMap(([id, staff]) => (isStaff(caller, duty, staff) ? id : []));
  }
}
