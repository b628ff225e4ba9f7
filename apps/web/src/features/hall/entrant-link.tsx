import type { TournamentStanding } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { tournamentPath } from '../tournaments/index.js';
import { useShown } from './context.js';

/** An entrant's name, which leads to their card. */
export function EntrantLink({ entrant }: { entrant: number }): ReactNode {
  const { tournament, nameOf } = useShown();
  return (
    <Link href={`${tournamentPath(tournament.id)}/entrants/${entrant}`} className="quiet-link">
      {nameOf(entrant)}
    </Link>
  );
}

export function StandingName({ row }: { row: TournamentStanding }): ReactNode {
  const t = useTranslations('tournaments.disqualified');
  return (
    <>
      <EntrantLink entrant={row.entrant} />
      {row.disqualified && (
        <>
          {' '}
          <Badge tone="danger">{t('mark')}</Badge>
        </>
      )}
    </>
  );
}
