import type { ListedTournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Rows } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Subline } from '../../ui/subline.js';
import { Time } from '../../ui/time.js';
import { tournamentPath } from './queries.js';

/** For a flush card: each with its day and place, and `aside` on the right. */
export function TournamentRows({
  items,
  aside,
}: {
  items: readonly ListedTournament[];
  aside: (tournament: ListedTournament) => ReactNode;
}): ReactNode {
  const t = useTranslations('tournaments.mode');
  return (
    <Rows>
      {items.map((each) => (
        <li key={each.id}>
          <div>
            <Link href={tournamentPath(each.id)} className="quiet-link">
              {each.name}
            </Link>
            <Subline>
              <Time value={each.startsOn} /> · {each.venue ?? t(each.mode)}
            </Subline>
          </div>
          {aside(each)}
        </li>
      ))}
    </Rows>
  );
}
