import type { Tournament } from '@istaka/contracts';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { withParams } from '../../api/address.js';
import { load, preload } from '../../api/server.js';
import type hall from '../../messages/hall.tr.js';
import type { PageProps } from '../../page/props.js';
import { previewOf } from '../site/index.js';
import { roundOf, standingsOf, tournamentById, tournamentPath } from '../tournaments/index.js';
import { WITHOUT_CARDS, viewOf } from './view.js';

export const HALL_MESSAGES = ['hall', 'liveTables', 'tournaments', 'playoff'] as const;

/** Reads a tournament, the visitor's own round, and the parts of the division that a page shows. */
export async function loadView(
  { params, searchParams }: PageProps<'id'>,
  ...parts: readonly ('standings' | 'cards' | 'round')[]
): Promise<Tournament> {
  const tournament = await load(tournamentById((await params).id));
  const { id, me } = tournament;
  const { division, round } = viewOf(tournament, await searchParams);
  const own = viewOf(tournament, {});
  await Promise.all([
    parts.includes('standings') && preload(standingsOf(id, division.number, WITHOUT_CARDS)),
    parts.includes('cards') && preload(standingsOf(id, division.number, {})),
    parts.includes('round') && round > 0 && preload(roundOf(id, division.number, round)),
    me !== null && own.round > 0 && preload(roundOf(id, own.division.number, own.round, me)),
  ]);
  return tournament;
}

export function titled(
  page: keyof typeof hall.pages,
): (props: PageProps<'id'>) => Promise<Metadata> {
  return async ({ params, searchParams }) => {
    const t = await getTranslations('hall.pages');
    const tournament = await load(tournamentById((await params).id));
    const { id, name, unlisted, version } = tournament;
    const { division } = viewOf(tournament, await searchParams);
    // Chat programs keep a picture by its address, so that changes with the tournament.
    const picture = { division: division.number, v: version };
    return {
      title: `${name} · ${t(page)}`,
      robots: unlisted ? { index: false } : undefined,
      openGraph: await previewOf(withParams(`${tournamentPath(id)}/picture`, picture)),
    };
  };
}
