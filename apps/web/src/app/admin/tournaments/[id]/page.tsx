import { redirect } from 'next/navigation';
import { load } from '../../../../api/server.js';
import { deskPath } from '../../../../features/desk/index.js';
import { tournamentById } from '../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../page/props.js';

/** Opens the desk where the day's work is. */
export default async function DeskEntrance({ params }: PageProps<'id'>): Promise<never> {
  const { id, status } = await load(tournamentById((await params).id));
  redirect(deskPath(id, status === 'planned' ? 'entrants' : 'results'));
}
