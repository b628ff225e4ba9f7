import type { ReactNode } from 'react';
import { Link } from '../../ui/link.js';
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
