'use client';

import type { RatingChangeView } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { gamePath } from '../games/index.js';
import { nameOf, PlayerLink } from '../players/index.js';
import { Change } from '../rankings/index.js';
import styles from './profile.module.css';
import { ratingChangesOf } from './queries.js';

function Arithmetic({ before, after, k, actual, expected, seats }: RatingChangeView): ReactNode {
  const format = useFormatter();
  const number = (value: number, maximumFractionDigits = 2): string =>
    format.number(value, { maximumFractionDigits, useGrouping: false });
  const share = seats.length > 2 ? ` ÷ ${seats.length - 1}` : '';
  return (
    <span className={styles.arithmetic}>
      <span>{`${number(before)} +`}</span>{' '}
      <span>{`${number(k)} × (${number(actual)} − ${number(expected, 3)})${share}`}</span>{' '}
      <span>{`= ${number(after)}`}</span>
    </span>
  );
}

export function RatingChanges({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('players.changes');
  const opponentsOf = ({ seats }: RatingChangeView): RatingChangeView['seats'] =>
    seats.filter((seat) => seat.playerId !== playerId);
  const game = (change: RatingChangeView): ReactNode => (
    <>
      {opponentsOf(change).map((seat, at) => (
        <span key={seat.playerId}>
          {at > 0 && ', '}
          <PlayerLink id={seat.playerId} name={nameOf(change.names, seat.playerId)} />{' '}
          <small className="muted">({Math.round(seat.before)})</small>
        </span>
      ))}
      <div className="wide-only">
        <Arithmetic {...change} />
      </div>
    </>
  );
  const result = (change: RatingChangeView): ReactNode => {
    const own = change.seats.filter((seat) => seat.playerId === playerId);
    return (
      <>
        <Link href={gamePath(change.gameId)}>
          {[...own, ...opponentsOf(change)].map(({ score }) => score).join('–')}
        </Link>
        <Subline>
          <Time value={change.playedOn} />
        </Subline>
      </>
    );
  };
  const outcome = ({ before, after }: RatingChangeView): ReactNode => (
    <>
      <strong>{Math.round(after)}</strong>
      <Subline>
        <Change value={after - before} digits={1} />
      </Subline>
    </>
  );
  return (
    <Paged list={useList(ratingChangesOf(playerId))} empty={t('none')}>
      {(changes) => (
        <>
          <p className={styles.formula}>{t('formula')}</p>
          <Table
            label={t('label')}
            items={changes}
            keyOf={({ gameId }) => gameId}
            narrowNote={(change) => <Arithmetic {...change} />}
            columns={[
              { header: t('game'), cell: game },
              { header: t('result'), numeric: true, cell: result },
              { header: t('title'), numeric: true, cell: outcome },
            ]}
          />
        </>
      )}
    </Paged>
  );
}
