import type { RatingList, RatingListRules } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Time } from '../../ui/time.js';
import { dotted } from '../players/index.js';
import { listPath } from './queries.js';

/** Who is on a list, in a line. */
export function Rules({ pool, minimumGames, activeMonths }: RatingListRules): ReactNode {
  const t = useTranslations('ratingLists');
  const pools = useTranslations('rankings.pools');
  return dotted(
    pools(pool ?? 'all'),
    minimumGames > 1 && t('rules.games', { games: minimumGames }),
    activeMonths !== null && t('rules.active', { months: activeMonths }),
  );
}

export function Lead({ rules, players }: RatingList): ReactNode {
  const t = useTranslations('ratingLists');
  return (
    <>
      <Time value={rules.asOf} /> · {t('count', { players })} · <Rules {...rules} />
    </>
  );
}

/** What the two columns of changes mean. */
export function Legend({ earlier }: Pick<RatingList, 'earlier'>): ReactNode {
  const t = useTranslations('ratingLists');
  return (
    earlier && (
      <small className="muted">
        {t.rich('legend', {
          list: () => <Link href={listPath(earlier.id)}>{earlier.name}</Link>,
          day: () => <Time value={earlier.asOf} />,
        })}
      </small>
    )
  );
}

export function Signature({ publishedAt, head, log }: RatingList): ReactNode {
  const t = useTranslations('ratingLists.signature');
  return (
    <Facts
      items={[
        { label: t('published'), value: <Time value={publishedAt} /> },
        { label: t('hash'), value: <code>{head.hash}</code> },
        { label: t('key'), value: <code>{head.keyId}</code> },
        { label: t('log'), value: t('leaves', log) },
      ]}
    />
  );
}
