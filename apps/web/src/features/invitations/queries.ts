import type { Invitation, OpenTable } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

/** The invitation's page. */
export const invitationPath = (id: string): string => `/invitations/${encodeURIComponent(id)}`;

export const invitationById = (id: string): Resource<Invitation> =>
  resource('/invitations/{id}', { path: { id } });

export const openInvitations: List<OpenTable> = resource('/invitations');
