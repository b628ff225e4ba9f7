import type { Audit } from '@istaka/contracts';
import type { Resource } from '../../api/resource.js';
import { gamePath } from '../games/queries.js';

/** Of a live game this is a logged look at the racks: never read it ahead. */
export const auditOfGame = (id: string): Resource<Audit> => ({ path: `${gamePath(id)}/audit` });
