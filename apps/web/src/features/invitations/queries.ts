import type { Invitation, OpenTable } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

/** The same on the site and in the API. */
export const invitationPath = (id: string): string => `/invitations/${encodeURIComponent(id)}`;

export const invitationById = (id: string): Resource<Invitation> => ({ path: invitationPath(id) });

export const openInvitations: List<OpenTable> = { path: '/invitations' };
