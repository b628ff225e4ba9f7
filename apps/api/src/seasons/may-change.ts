import { isStaff } from '../people/index.js';
import type { Caller } from '../platform/index.js';
import type { SeasonEntity } from './season.entity.js';

export function mayChange(caller: Caller | null, { director }: SeasonEntity): boolean {
  return isStaff(caller, 'direct', { director, assistants: [], referees: [] });
}
