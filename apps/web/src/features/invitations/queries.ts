import type { Invitation } from '@istaka/contracts';
import type { Resource } from '../../api/resource.js';

/** The same on the site and in the API. */
export const invitationPath = (id: string): string => `/invitations/${encodeURIComponent(id)}`;

export const invitationById = (id: string): Resource<Invitation> => ({ path: invitationPath(id) });
