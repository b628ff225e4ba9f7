import type { TournamentRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Table } from '../../ui/table.js';
import { hallTable } from '../tournaments/index.js';
import type { Placement } from './by-name.js';
import { useShown } from './context.js';
import styles from './hall.module.css';

/** A name with the number that slips use. */
export function Seated({ entrant, starts }: { entrant: number; starts: boolean }): ReactNode {
  const t = useTranslations('tournaments');
  return (
    <>
      <span className={styles.number}>#{entrant}</span> {useShown().nameOf(entrant)}{' '}
      {starts && <span className={styles.starts}>{t('starts')}</span>}
    </>
  );
}

export function PairingsByTable({ round: { tables } }: { round: TournamentRound }): ReactNode {
  const t = useTranslations();
  const { division } = useShown();
  const size = Math.max(0, ...tables.map(({ seats }) => seats.length));
  return (
    <Table
      label={t('hall.print.pairings')}
      items={tables}
      keyOf={({ number }) => number}
      columns={[
        {
          header: t('tournaments.table'),
          numeric: true,
          cell: ({ number }) => <strong>{hallTable(division, number)}</strong>,
        },
        ...Array.from({ length: size }, (_, at) => ({
          header: t('hall.print.seat', { seat: at + 1 }),
          cell: ({ seats, starterUnknown }: (typeof tables)[number]) =>
            seats[at] && (
              <Seated entrant={seats[at].entrant} starts={at === 0 && !starterUnknown} />
            ),
        })),
      ]}
    />
  );
}

export function PairingsByName({ placements }: { placements: readonly Placement[] }): ReactNode {
  const t = useTranslations();
  const { division, nameOf } = useShown();
  return (
    <Table
      label={t('hall.print.names')}
      items={placements}
      keyOf={({ entrant }) => entrant}
      columns={[
        { header: t('tournaments.player'), cell: (each) => <Seated {...each} /> },
        {
          header: t('tournaments.table'),
          numeric: true,
          cell: ({ table }) => (
            <strong>{typeof table === 'number' ? hallTable(division, table) : '—'}</strong>
          ),
        },
        {
          header: t('hall.opponent'),
          cell: ({ table, opponents }) =>
            typeof table === 'number'
              ? opponents.map(nameOf).join(', ')
              : t(`tournaments.${table}`),
        },
      ]}
    />
  );
}
