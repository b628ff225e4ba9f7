import type { RulingPreview } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FromTo } from '../../ui/from-to.js';
import { Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { signed } from '../../ui/signed.js';
import { Table } from '../../ui/table.js';
import { nameOf } from '../players/index.js';

/** What a ruling would change: a section for each thing that follows from a result. */
export function Consequences({ preview }: { preview: RulingPreview }): ReactNode {
  const t = useTranslations('rulings.preview');
  return (
    <Stack>
      <Result preview={preview} />
      {preview.playoffQuestions.length > 0 && <Notice tone="warning">{t('playoff')}</Notice>}
      <StandingMoves preview={preview} />
      <RatingMoves preview={preview} />
    </Stack>
  );
}

function Result({ preview: { before, after, names } }: { preview: RulingPreview }): ReactNode {
  const t = useTranslations('rulings.preview');
  const wasVoid = before.status === 'void';
  const isVoid = after.status === 'void';
  return (
    <div>
      <h3>{t('result')}</h3>
      <Table
        label={t('result')}
        items={after.seats}
        keyOf={({ playerId }) => playerId}
        columns={[
          { header: t('player'), cell: ({ playerId }) => nameOf(names, playerId) },
          {
            header: t('score'),
            numeric: true,
            cell: ({ score }, seat) => <FromTo from={before.seats[seat]?.score ?? 0} to={score} />,
          },
          {
            header: t('place'),
            numeric: true,
            cell: ({ place }, seat) => (
              <FromTo from={before.seats[seat]?.place ?? '—'} to={place ?? '—'} />
            ),
          },
        ]}
      />
      {wasVoid !== isVoid && <Notice tone="warning">{t(isVoid ? 'voids' : 'reinstates')}</Notice>}
      {before.status === 'playing' && !isVoid && after.status !== 'playing' && (
        <Notice tone="warning">{t('ends')}</Notice>
      )}
    </div>
  );
}

export function StandingMoves({
  preview: { standings, names },
}: {
  preview: Pick<RulingPreview, 'standings' | 'names'>;
}): ReactNode {
  const t = useTranslations('rulings.preview');
  const format = useFormatter();
  if (standings.length === 0) return null;
  return (
    <div>
      <h3>{t('standings')}</h3>
      <Table
        label={t('standings')}
        items={standings}
        keyOf={({ entrant }) => entrant}
        columns={[
          { header: t('player'), cell: ({ playerId }) => nameOf(names, playerId) },
          {
            header: t('rank'),
            numeric: true,
            cell: ({ before, after }) => (
              <FromTo from={before.rank ?? '—'} to={after.rank ?? '—'} />
            ),
          },
          {
            header: t('wins'),
            numeric: true,
            cell: ({ before, after }) => (
              <FromTo from={format.number(before.wins)} to={format.number(after.wins)} />
            ),
          },
          {
            header: t('spread'),
            numeric: true,
            wideOnly: true,
            cell: ({ before, after }) => (
              <FromTo
                from={signed(Math.round(before.spread))}
                to={signed(Math.round(after.spread))}
              />
            ),
          },
        ]}
      />
    </div>
  );
}

export function RatingMoves({
  preview,
}: {
  preview: Pick<RulingPreview, 'ratings' | 'ratingsMoved' | 'names'>;
}): ReactNode {
  const t = useTranslations('rulings.preview');
  const format = useFormatter();
  const { ratings, ratingsMoved, names } = preview;
  const figure = (rating: number): string =>
    format.number(rating, {
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
      useGrouping: false,
    });
  if (ratingsMoved === 0) return <p>{t('noRatings')}</p>;
  return (
    <div>
      <h3>{t('ratings', { count: ratingsMoved })}</h3>
      <Table
        label={t('rating')}
        items={ratings}
        keyOf={({ playerId }) => playerId}
        columns={[
          { header: t('player'), cell: ({ playerId }) => nameOf(names, playerId) },
          {
            header: t('rating'),
            numeric: true,
            cell: ({ before, after }) => <FromTo from={figure(before)} to={figure(after)} />,
          },
        ]}
      />
      {ratingsMoved > ratings.length && (
        <small className="muted">{t('largest', { count: ratings.length })}</small>
      )}
    </div>
  );
}
